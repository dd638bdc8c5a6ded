"""Baseline entries and digests for what a gate finds."""

import time
from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from yieldcheck.baseline.schema import PASSES, BaselineEntry
from yieldcheck.baseline.writing import Changes, format_entry
from yieldcheck.campaign.expectations import Expectations, mark_known
from yieldcheck.campaign.fuzz_update import make_excluding_entries
from yieldcheck.campaign.gate_checks import GateChecks
from yieldcheck.campaign.jobs import Jobs
from yieldcheck.campaign.triage_queue import TriageQueue
from yieldcheck.campaign.updating import (
    add_entry,
    describe_changes,
    list_features,
    make_entries,
    record_features,
    revise_changed_entries,
)
from yieldcheck.model.run import Finding, Run
from yieldcheck.verdict.exclusions import Exclusions
from yieldcheck.verdict.stored import Outcome

_EXCLUSION_SECONDS = 4.0
_CATCH_ALL_TITLES = {
    "unreduced": "Cases that there was no time to reduce",
    "flaky": "Cases whose result varies from run to run",
}


def suggest_entries(
    jobs: Jobs, run: Run, outcomes: Mapping[str, Outcome], queue: TriageQueue
) -> None:
    """Give each new finding the entry, with its cases' digests, that a user can copy."""
    new = [finding for finding in run.findings if finding.status == "new"]
    deadline = time.time() + _EXCLUSION_SECONDS
    suggested = make_excluding_entries(jobs, new, queue, Exclusions.collect([]), deadline)
    entries = {entry.id: entry for entry in suggested}
    for result in run.results:
        if result.verdict == "new" and result.findings:
            entries[result.findings[0]].results[result.name] = outcomes[result.name].digest
    for finding in new:
        finding.baseline_entry = format_entry(entries[finding.id])


def update_gate_run(
    jobs: Jobs,
    run: Run,
    expectations: Expectations,
    checks: GateChecks,
    outcomes: Mapping[str, Outcome],
    path: Path,
) -> Changes:
    """The changes that make the baseline list this run, which then has nothing new."""
    target = expectations.facts.target
    changes = Changes(target.info.implementation, removed=list(checks.gone_entries))
    changes.features = list_features(expectations)
    run.notes += expectations.list_lost_features()
    record_features(jobs, expectations, changes)
    revise_changed_entries(expectations, changes)

    new = [finding for finding in run.findings if finding.status == "new"]
    owner_ids = {}
    for finding, entry in zip(new, make_entries(jobs, new), strict=True):
        owner_ids[finding.id] = _choose_entry(expectations, changes, finding, entry).id
        finding.status = "known"
        if listed := expectations.entries.get(owner_ids[finding.id]):
            finding.reason, finding.link = (
                (marked := mark_known(finding, listed)).reason,
                marked.link,
            )
    stored = expectations.baseline.get_result_lines()
    for name in checks.removed_cases:
        changes.results[name] = _keep_other_versions(expectations, stored.get(name, set()))
    for result in run.results:
        if outcome := outcomes.get(result.name):
            owner = outcome.entry_id or owner_ids.get("".join(result.findings), "")
            recorded = _record_case(expectations, changes, result.name, outcome, owner)
            changes.results[result.name] = (
                _keep_other_versions(expectations, stored.get(result.name, set()))
                | recorded.items()
            )
            result.verdict = "known" if result.verdict == "new" else result.verdict
    _remove_unused_entries(expectations, checks, changes)
    run.diverged = run.unreduced = 0
    changed_count = sum(
        owners != stored.get(name, set()) for name, owners in changes.results.items()
    )
    run.notes += [
        *describe_changes(path, changes),
        f"Cases whose result changed: {changed_count:,}.",
    ]
    return changes


def _choose_entry(
    expectations: Expectations, changes: Changes, finding: Finding, entry: BaselineEntry
) -> BaselineEntry:
    """A listed entry for the same written case or the same cause keeps its notes."""
    kept = [each for each in expectations.entries.values() if each not in changes.removed]
    recorded_ids = expectations.results.get(finding.case, {}).values()
    for listed in kept:
        if finding.case and listed.case == finding.case:
            revised = replace(
                listed, title=entry.title, difference=entry.difference, kind=entry.kind
            )
            if listed.difference != entry.difference:
                changes.revised.append((listed, revised))
            return listed
    same_cause = (each for each in kept if each.id == finding.id or each.id in recorded_ids)
    return next(same_cause, None) or add_entry(expectations, changes, entry)


def _record_case(
    expectations: Expectations, changes: Changes, name: str, outcome: Outcome, owner: str
) -> dict[str, str]:
    removed_ids = {entry.id for entry in changes.removed}
    earlier = {
        d: id_ for d, id_ in expectations.results.get(name, {}).items() if id_ not in removed_ids
    }
    digests = {outcome.digest, outcome.second_digest or outcome.digest}
    if len(earlier) > 1 and digests != {PASSES}:  # it is flaky, and two runs may not show all
        digests |= earlier.keys()
    if digests == {PASSES} or (outcome.verdict == "known" and not outcome.entry_id):
        return {}
    if not (owner := owner or next(iter(earlier.values()), "")):
        owner = "flaky" if len(digests) > 1 else "unreduced"
        if owner not in {each.id for each in [*expectations.entries.values(), *changes.added]}:
            entry = BaselineEntry(owner, _CATCH_ALL_TITLES[owner])
            entry.kind = "flaky" if owner == "flaky" else entry.kind
            owner = add_entry(expectations, changes, entry).id
    return dict.fromkeys(digests, owner)


def _keep_other_versions(
    expectations: Expectations, line: set[tuple[str, str]]
) -> set[tuple[str, str]]:
    other_ids = {each.id for each in expectations.baseline.divergence} - expectations.entries.keys()
    return {(digest, entry_id) for digest, entry_id in line if entry_id in other_ids}


def _remove_unused_entries(
    expectations: Expectations, checks: GateChecks, changes: Changes
) -> None:
    """Those that stood only for cases, all of which were tested and no longer need them."""
    used_ids = {entry_id for line in changes.results.values() for _, entry_id in line}
    for entry in expectations.entries.values():
        names = checks.cases_by_entry[entry.id]
        is_tested = bool(names) and checks.tested_cases.issuperset(names)
        if is_tested and not (entry.reproducer or entry.feature or entry.id in used_ids):
            changes.removed.append(entry)
        elif entry.case in checks.tested_cases and all(
            entry.id != owner for _, owner in changes.results.get(entry.case, ())
        ):
            changes.revised.append((entry, replace(entry, case="", difference=[])))
