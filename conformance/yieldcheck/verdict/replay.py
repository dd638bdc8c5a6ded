"""Replays baseline entries. An entry excludes something only while its reproducer bears it out."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from yieldcheck.baseline.reading import read_baseline
from yieldcheck.baseline.schema import Baseline, BaselineEntry, parse_minor_version
from yieldcheck.compare.constructs import extract_constructs
from yieldcheck.compare.differences import ADDRESS, printed_difference, printed_text
from yieldcheck.compare.masking import mask_result
from yieldcheck.compare.operations import find_operations
from yieldcheck.corpus import DATA
from yieldcheck.model.case import Case
from yieldcheck.model.side_info import SideInfo
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.side import Side
from yieldcheck.verdict.exclusions import matches_operation
from yieldcheck.verdict.run_sides import Sides

type Outputs = tuple[str, str]

_ABNORMAL_END = re.compile(r"^\[(uncaught|refused|crash|hang|exit status)\b.*\](?=\n\Z)", re.M)
_HEADER = "#\n#\n#\n"  # as long as a reproducer's, so that recorded line numbers hold


class Replay(NamedTuple):
    entry: BaselineEntry
    """With only those of its exclusions that apply to its reproducer."""
    state: Literal["holds", "changed", "gone", "broken"]
    outputs: Outputs
    at_fault: Literal["oracle", "target"] = "target"


def read_builtin_baseline(oracle: SideInfo, target: SideInfo) -> Baseline:
    """The bugs of whichever side is CPython, and what changed between the sides' versions."""
    builtin = Baseline()
    if cpythons := [side for side in (oracle, target) if side.implementation == "cpython"]:
        builtin = read_baseline(DATA / "known" / "cpython.toml")
        builtin.divergence = [e for e in builtin.divergence if any(map(e.applies_to, cpythons))]
    older, newer = sorted([oracle.language_minor, target.language_minor])
    if older != newer:
        changes = read_baseline(DATA / "known" / "version-changes.toml")
        builtin.results |= changes.results
        builtin.divergence += [
            entry
            for entry in changes.divergence
            if older < parse_minor_version(entry.changed_in or "") <= newer
        ]
    return builtin


def get_difference(outputs: Outputs) -> list[str]:
    """As an entry records it. An address that a side prints would never be the same again."""
    return [ADDRESS.sub(" at ...", line) for line in printed_difference(*outputs)]


def run_reproducers(sides: Sides, scripts: Sequence[str]) -> list[Outputs]:
    """What each prints on the oracle and the target: in one batch, or alone if they agree there."""
    pair = sides.pair
    outputs = zip(
        _run_scripts(pair.oracle, scripts), _run_scripts(pair.target, scripts), strict=True
    )
    return [
        _run_alone(pair, script) if expected == actual else (expected, actual)
        for script, (expected, actual) in zip(scripts, outputs, strict=True)
    ]


def replay_users_entries(sides: Sides, entries: Sequence[BaselineEntry]) -> list[Replay]:
    """Leaves out those that need a feature which a side lacks."""
    pair = sides.pair
    entries = [entry for entry in entries if _get_needs(entry) <= pair.features]
    verified = verify_exclusions(pair, entries)
    replays = []
    all_outputs = run_reproducers(sides, [entry.reproducer for entry in entries])
    for entry, outputs in zip(verified, all_outputs, strict=True):
        if get_difference(outputs) != entry.difference:
            alone = _run_alone(pair, entry.reproducer)  # an earlier script may have left its mark
            outputs = alone if get_difference(alone) == entry.difference else outputs
        difference = get_difference(outputs)
        if difference == entry.difference:
            replays.append(Replay(entry, "holds", outputs))
        elif difference:
            replays.append(Replay(entry, "changed", outputs))
        else:  # an abnormal end that the entry does not record may have come before its bug
            ending = _ABNORMAL_END.search(outputs[0])
            is_broken = ending and not any(ending[0] in line for line in entry.difference)
            replays.append(Replay(entry, "broken" if is_broken else "gone", outputs))
    return replays


def replay_builtin_entries(sides: Sides, entries: Sequence[BaselineEntry]) -> list[Replay]:
    """Those that hold for these sides."""
    pair = sides.pair
    bugs = [entry for entry in entries if not entry.changed_in]
    changes = [each for each in entries if each.changed_in and _get_needs(each) <= pair.features]
    return [*_replay_cpython_bugs(pair, bugs), *_replay_version_changes(pair, changes)]


def verify_exclusions(pair: Pair, entries: Sequence[BaselineEntry]) -> list[BaselineEntry]:
    """Each entry without the exclusions that do not apply to its own reproducer."""
    cases = [Case(entry.reproducer if entry.stop_conditions else "") for entry in entries]
    all_operations = find_operations(pair.narrator, cases, with_errors=True) if cases else []
    verified = []
    for entry, case, operations in zip(entries, cases, all_operations, strict=True):
        names_hazard = any(condition.hazard for condition in entry.stop_conditions)
        hazards = pair.reference.run_with_hazards([case])[0][1] if names_hazard else {}
        constructs = extract_constructs(entry.reproducer) if entry.disable else frozenset()
        conditions = [
            condition
            for condition in entry.stop_conditions
            if condition.hazard in hazards
            or any(matches_operation(condition, o) for o in operations)
        ]
        verified.append(
            replace(
                entry,
                disable=[name for name in entry.disable if name in constructs],
                stop_before=conditions,
                ignore=[name for name in entry.ignore if name in entry.reproducer],
            )
        )
    return verified


def _replay_cpython_bugs(pair: Pair, entries: Sequence[BaselineEntry]) -> list[Replay]:
    """CPython may then do anything, so any departure from the reference VM will do."""
    roles: tuple[Literal["oracle", "target"], ...] = ("oracle", "target")
    replays: dict[str, Replay] = {}
    for role, side in zip(roles, pair.sides, strict=True):
        if side.info.implementation != "cpython":
            continue
        listed = [each for each in entries if each.applies_to(side.info) and each.id not in replays]
        scripts = [entry.reproducer for entry in listed]
        # Each alone, as some corrupt the heap.
        actual = [_run_scripts(side, [script])[0] for script in scripts]
        expected = _run_scripts(pair.reference, scripts) if scripts else []
        for entry, output, right in zip(listed, actual, expected, strict=True):
            if output != right:
                outputs = (output, right) if role == "oracle" else (right, output)
                replays[entry.id] = Replay(entry, "holds", outputs, role)
    return list(replays.values())


def _replay_version_changes(pair: Pair, entries: Sequence[BaselineEntry]) -> list[Replay]:
    """`difference` is from the older version to the newer. Later changes may add to CPython's."""
    scripts = [entry.reproducer for entry in entries]
    is_cpython_only = all(info.implementation in ("cpython", "vm") for info in pair.infos)
    step = 1 if pair.oracle.info.language_minor < pair.target.info.language_minor else -1
    replays = []
    for entry, *outputs in zip(
        entries, *(_run_scripts(s, scripts) for s in pair.sides), strict=True
    ):
        older, newer = outputs[::step]
        if older != newer and (
            is_cpython_only or get_difference((older, newer)) == entry.difference
        ):
            replays.append(Replay(entry, "holds", (outputs[0], outputs[1])))
    return replays


def _run_scripts(side: Side, scripts: Sequence[str]) -> list[str]:
    cases = [Case.script(_HEADER + script) for script in scripts]
    return [printed_text(trace) for trace in side.run(cases)] if cases else []


def _run_alone(pair: Pair, script: str) -> Outputs:
    results = (side.run_source(_HEADER + script) for side in pair.sides)
    expected, actual = (mask_result(result, pair.builds) for result in results)
    return expected, actual


def _get_needs(entry: BaselineEntry) -> set[str]:
    """From the `Needs` line that opens its reproducer."""
    heading, _, names = entry.reproducer.partition("\n")[0].partition(":")
    return set(names.replace(",", " ").split()) - {"none"} if heading == "# Needs" else set()
