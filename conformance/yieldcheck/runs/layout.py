"""Which file of a run directory holds what."""

import re

from yieldcheck.model.errors import YieldcheckError

FORMAT = 1
SUMMARY = "summary.json"
RESULTS = "results.json"
DIVERGENT_CASES = "divergent-cases.json"
FINDINGS = "findings"

DETAIL_FIELDS = ("oracle_output", "target_output", "previous_output", "diagnostic", "steps")
"""A finding's large fields. They stay out of summary.json, which is rewritten often."""

_ID = re.compile(r"\w[\w.-]{0,199}", re.ASCII)


def get_finding_directory(finding_id: str) -> str:
    if not _ID.fullmatch(finding_id):
        raise YieldcheckError(f"`id` must match `{_ID.pattern}`, got {finding_id[:80]!r}")
    return f"{FINDINGS}/{finding_id}"


def get_reproducer_path(finding_id: str) -> str:
    return f"{get_finding_directory(finding_id)}/repro.py"


def get_details_path(finding_id: str) -> str:
    return f"{get_finding_directory(finding_id)}/details.json"
