"""yieldcheck gate"""

from argparse import Namespace
from fnmatch import fnmatchcase

from yieldcheck import corpus
from yieldcheck.campaign.expectations import read_users_baseline
from yieldcheck.campaign.gate_checks import Selection
from yieldcheck.campaign.gating import GateOptions, Gating
from yieldcheck.campaign.local import open_local_jobs
from yieldcheck.campaign.settings import apply_settings
from yieldcheck.cli.options import format_command, get_side_names
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.run import Run
from yieldcheck.runs.directory import RunDirectory

_REPEATED = "oracle target previous baseline corpus pattern no_builtin_baseline timeout_scale"


def run(arguments: Namespace) -> int:
    apply_settings(arguments)
    baseline = read_users_baseline(arguments.baseline, arguments.update_baseline)
    options = GateOptions(
        arguments.baseline, arguments.update_baseline, not arguments.no_builtin_baseline
    )
    with open_local_jobs(arguments.jobs, get_side_names(arguments)) as jobs:
        facts = jobs.detect_facts()
        selection = _select_cases(corpus.load(facts.features, arguments.corpus), arguments.pattern)
        with RunDirectory.create(arguments.out, "gate") as directory:
            repeat = format_command("gate", arguments, _REPEATED)
            record = Run("gate", facts.oracle.info, facts.target.info, repeat)
            return Gating(jobs, facts, directory, record, selection, baseline, options).execute()


def _select_cases(entries: list[corpus.Entry], pattern: str | None) -> Selection:
    """`pattern` is parts of names, which may hold wildcards, joined by ` or `."""
    globs = [f"*{part.strip().lower()}*" for part in (pattern or "").split(" or ")]
    selected = [
        entry for entry in entries if any(fnmatchcase(entry.name.lower(), glob) for glob in globs)
    ]
    if not selected:
        raise YieldcheckError(f"no case's name matches -k {pattern!r}")
    return Selection(selected, frozenset(entry.name for entry in entries))
