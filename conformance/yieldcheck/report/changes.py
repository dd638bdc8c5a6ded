"""What changed between two runs of one target.

Ids and grouping are heuristic, so an id that only one run has proves nothing by itself. A finding
is new or fixed only if one of its cases ran in the other run too, and did not diverge there.
"""

from dataclasses import replace

from yieldcheck.model.run import Finding, Run
from yieldcheck.report.wording import sort_findings
from yieldcheck.runs.options import parse_options

type Changes = dict[str, list[Finding]]


def classify_changes(earlier: Run, later: Run) -> Changes:
    earlier_ids, later_ids = ({finding.id for finding in run.findings} for run in (earlier, later))
    added = sort_findings(each for each in later.findings if each.id not in earlier_ids)
    removed = sort_findings(each for each in earlier.findings if each.id not in later_ids)
    new_ids = _find_ids_passed_by(earlier, later)
    fixed_ids = _find_ids_passed_by(later, earlier)
    return {
        "new": [finding for finding in added if finding.id in new_ids],
        "fixed": [finding for finding in removed if finding.id in fixed_ids],
        "unchanged": sort_findings(each for each in later.findings if each.id in earlier_ids),
        "only_later": [finding for finding in added if finding.id not in new_ids],
        "only_earlier": [finding for finding in removed if finding.id not in fixed_ids],
    }


def exempt_unchanged(earlier: Run, later: Run, changes: Changes) -> Run:
    """`later`, in which only what `earlier` did not show can fail."""
    unchanged = [
        replace(finding, status="known", reason=finding.reason or "in the earlier run too")
        for finding in changes["unchanged"]
    ]
    accepted = {each.name for each in earlier.results if each.verdict in ("passed", "known")}
    unchanged_ids = {finding.id for finding in unchanged}
    results = [
        replace(result, verdict="known")
        if result.verdict == "new"
        and result.name not in accepted
        and unchanged_ids.intersection(result.findings)
        else result
        for result in later.results
    ]
    if new_ids := [finding.id for finding in later.findings if finding.status == "new"]:
        # Grouping may list a case that regressed under a finding that both runs have.
        regressed = _count_passed_cases(earlier, later)
        diverged = later.unreduced or sum(result.verdict == "new" for result in results)
        diverged += sum(regressed.get(finding_id, 0) for finding_id in new_ids)
    else:
        diverged = later.diverged  # no finding accounts for them
    findings = changes["new"] + changes["only_later"] + unchanged
    return replace(later, findings=findings, results=results, diverged=diverged)


def has_same_cases(first: Run, second: Run) -> bool:
    """Whether two `fuzz` runs ran prefixes of one sequence of cases, with the same exemptions."""
    keys = {(run.case_set, run.seed, run.previous, *run.unsupported) for run in (first, second)}
    return len(keys) == 1 and _has_reproducible_cases(first) and _has_reproducible_cases(second)


def _has_reproducible_cases(run: Run) -> bool:
    """A guided engine's cases depend on timing, and a deadline leaves gaps between batches."""
    is_timed = "--time" in parse_options(run.repeat)
    return bool(run.case_set) and run.engine == "random" and not is_timed


def _find_ids_passed_by(other: Run, run: Run) -> set[str]:
    """The ids of `run`'s findings that have a case which `other` ran without a divergence."""
    if run.command != other.command:
        return set()
    features = {each.id: each.feature for each in run.findings if each.kind == "missing"}
    ids = _find_generated(other, run) if run.command == "fuzz" else _find_named(other, run)
    supported = {
        finding_id
        for finding_id, feature in features.items()
        if other.cases and feature not in other.unsupported  # every run probes every feature
    }
    return (ids - features.keys()) | supported


def _find_named(other: Run, run: Run) -> set[str]:
    passed = {result.name: result for result in other.results if result.verdict == "passed"}
    sources = {finding.id: finding.source for finding in run.findings}
    return {
        finding_id
        for result in run.results
        if result.name in passed
        for finding_id in result.findings
        # A user's script may have been edited. Its reproducer contains its source.
        if passed[result.name].source.strip() in sources.get(finding_id, "")
    }


def _find_generated(other: Run, run: Run) -> set[str]:
    if not has_same_cases(run, other) or not other.complete:
        return set()
    if other.divergent_cases and run.divergent_cases:
        return {finding_id for finding_id, n in _count_passed_cases(other, run).items() if n}
    if other.unreduced:
        return set()
    # Without both runs' case numbers, `other` must have run a prefix that contains the finding.
    return {
        finding.id
        for finding in run.findings
        if min(run.divergent_cases.get(finding.id) or [run.cases - 1]) < other.cases
    }


def _count_passed_cases(other: Run, run: Run) -> dict[str, int]:
    """For each finding of a `fuzz` run, how many of its cases are known to pass in `other`."""
    if not (has_same_cases(run, other) and other.complete and other.divergent_cases):
        return {}
    diverged = {number for numbers in other.divergent_cases.values() for number in numbers}
    return {
        finding_id: sum(number < other.cases and number not in diverged for number in numbers)
        for finding_id, numbers in run.divergent_cases.items()
    }
