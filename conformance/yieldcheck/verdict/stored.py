"""The verdict on a batch of corpus cases. The gate and the pytest plugin both use it."""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from yieldcheck.baseline.schema import PASSES, Results
from yieldcheck.compare.differences import find_differences
from yieldcheck.compare.scripts import Uncomparable, compare_script
from yieldcheck.corpus import DATA, Entry
from yieldcheck.model.case import Case
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.model.trace import Trace, get_failure
from yieldcheck.sides.pair import Pair
from yieldcheck.verdict.exclusions import Exclusions, restrict_cases
from yieldcheck.verdict.run_sides import Sides

_BATCH_CASES = 3200  # long, so that faults show which come late in a process
_BUILD_BATCH_CASES = 500  # a compiler forks for each case, so nothing comes late
_OWN_PROCESS_BATCH_CASES = 20


class Outcome(NamedTuple):
    verdict: Literal["passed", "new", "known", "broken"]
    digest: str = PASSES
    """Of the case's source and the target's whole trace, if that is not the oracle's."""
    entry_id: str = ""
    """What makes it known. Empty if the previous build does."""
    divergence: CaseDivergence | None = None
    """For a user's script it holds outputs, not traces."""
    previous_trace: Trace | None = None
    """Only where the previous build differs from the target."""
    detail: str = ""
    second_digest: str = ""
    """From a second run, which an update makes."""


class Exemptions(NamedTuple):
    results: Results
    """The user's, for the entries that apply to this target."""
    builtin_results: Results
    exclusions: Exclusions
    """The built-in ones. An update adds the user's, to file new cases under listed causes."""
    is_update: bool


def is_users_case(entry: Entry) -> bool:
    """The shipped cases are written to share a process. A user's own get one each."""
    return not entry.case.probed and not Path(entry.path).is_relative_to(DATA)


def split_batches(entries: Sequence[Entry], builds: bool) -> list[list[Entry]]:
    """The batches depend on nothing but the entries, so neither do the traces."""
    groups: dict[tuple[bool, bool], list[Entry]] = {}
    for entry in entries:
        groups.setdefault((entry.case.probed, is_users_case(entry)), []).append(entry)
    batches = []
    for (_, is_users), group in groups.items():
        size = (
            _OWN_PROCESS_BATCH_CASES if is_users else _BUILD_BATCH_CASES if builds else _BATCH_CASES
        )
        batches += [group[start : start + size] for start in range(0, len(group), size)]
    return batches


def compute_digest(case: Case, trace: Trace) -> str:
    return sha256(f"{case.source}\0{trace}".encode(errors="backslashreplace")).hexdigest()[:12]


def judge_batch(sides: Sides, entries: Sequence[Entry], exemptions: Exemptions) -> list[Outcome]:
    """`entries` is one of `split_batches`."""
    outcomes = _compare_entries(sides, entries)
    unrecorded = []
    for index, (entry, outcome) in enumerate(zip(entries, outcomes, strict=True)):
        if outcome.verdict != "new":
            continue
        owners = exemptions.results.get(entry.name, {})
        # Once a case is recorded, only the baseline's own digests are exempt.
        may_be_explained = not owners or exemptions.is_update
        if may_be_explained:
            owners = exemptions.builtin_results.get(entry.name, {}) | owners
        if outcome.digest in owners:
            outcomes[index] = outcome._replace(verdict="known", entry_id=owners[outcome.digest])
        elif may_be_explained and entry.case.probed:
            unrecorded.append(index)
    if unrecorded and any(exemptions.exclusions):
        divergences = [each for i in unrecorded if (each := outcomes[i].divergence)]
        causes = find_causes(sides.pair, divergences, exemptions.exclusions)
        for index, entry_id in zip(unrecorded, causes, strict=True):
            if entry_id:
                outcomes[index] = outcomes[index]._replace(verdict="known", entry_id=entry_id)
    if exemptions.is_update and any(outcome.divergence for outcome in outcomes):
        repeated = _compare_entries(sides, entries)  # to record both results of a flaky case
        outcomes = [
            first._replace(second_digest=second.digest)
            for first, second in zip(outcomes, repeated, strict=True)
        ]
    return outcomes


def _compare_entries(sides: Sides, entries: Sequence[Entry]) -> list[Outcome]:
    sides.pair.ignore(())
    if is_users_case(entries[0]):
        return [_compare_users_script(sides, entry.case) for entry in entries]
    return _compare_cases(sides, [entry.case for entry in entries])


def _compare_cases(sides: Sides, cases: list[Case]) -> list[Outcome]:
    traces = sides.pair.run(cases)
    previous_traces: Sequence[Trace | None] = [None] * len(cases)
    if sides.build_pair:
        previous_traces = sides.build_pair.oracle.run(cases)
    outcomes = []
    for case, (expected, actual), previous in zip(cases, traces, previous_traces, strict=True):
        last_event = expected.rpartition("\n")[2]
        aborted = not case.probed and last_event.startswith("uncaught ")
        if expected == actual and (get_failure(expected) or aborted):
            outcomes.append(Outcome("broken", detail=f"it fails on both sides: {last_event}"))
        else:
            outcomes.append(_make_outcome(CaseDivergence(case, expected, actual), previous))
    return outcomes


def _compare_users_script(sides: Sides, case: Case) -> Outcome:
    try:
        comparison = compare_script(sides.pair, lambda side: side.run_source(case.source))
        expected, actual, previous = comparison.oracle_text, comparison.target_text, None
        if sides.build_pair and expected != actual:
            earlier = Pair.from_sides(
                sides.pair.oracle, sides.build_pair.oracle, sides.pair.features
            )
            with earlier:
                previous = compare_script(
                    earlier, lambda side: side.run_source(case.source)
                ).target_text
    except Uncomparable as reason:
        return Outcome("broken", detail=str(reason))
    return _make_outcome(CaseDivergence(case, expected, actual), previous)


def _make_outcome(divergence: CaseDivergence, previous: Trace | None) -> Outcome:
    case, expected, actual = divergence
    changed_from = None if previous == actual else previous
    if expected == actual:
        return Outcome("passed", PASSES, "", divergence if changed_from else None, changed_from)
    verdict: Literal["new", "known"] = "known" if previous == actual else "new"
    return Outcome(verdict, compute_digest(case, actual), "", divergence, changed_from)


def find_causes(
    pair: Pair, divergences: Sequence[CaseDivergence], exclusions: Exclusions
) -> list[str]:
    """For each case, an entry that it meets, if the sides agree under `exclusions`, or else ""."""
    restricted = restrict_cases(pair, [each.case for each in divergences], exclusions)
    traces = pair.run([each.case for each in restricted])
    pair.ignore(())
    causes = []
    for divergence, each, (expected, actual) in zip(divergences, restricted, traces, strict=True):
        differences = find_differences(divergence.oracle_trace, divergence.target_trace)
        ignoring = [exclusions.ignored.get(difference.aspect, "") for difference in differences]
        if all(ignoring):
            candidates = ignoring
        else:
            candidates = [*each.removed_steps, *filter(None, ignoring), ""]
        causes.append(candidates[0] if expected == actual and each.case.driver else "")
    return causes
