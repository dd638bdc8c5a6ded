"""What `fuzz --update-baseline` and `gate --update-baseline` share."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from yieldcheck.baseline.schema import BaselineEntry
from yieldcheck.baseline.writing import Changes
from yieldcheck.campaign.expectations import Expectations
from yieldcheck.campaign.jobs import Jobs
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.features import EXTRAS
from yieldcheck.model.run import Finding
from yieldcheck.triage.header import strip_header
from yieldcheck.verdict.replay import get_difference, run_reproducers

_MAX_REPRODUCER_LINES = 120  # a longer one is a history, which no reviewer would read


def require_same_implementation(expectations: Expectations, path: object) -> None:
    """An update for another target would find every entry gone, and remove it with its notes."""
    listed, actual = expectations.baseline.implementation, expectations.facts.target.info
    if listed and listed != actual.implementation:
        raise YieldcheckError(
            f"{path} is the baseline of {listed}, and the target is {actual.label}, so it is not "
            "updated. Check --target"
        )
    states = [replay.state for replay in expectations.replays.values()]
    is_doubtful = (
        actual.name == "vm"  # the default
        or not expectations.entries
        or states.count("gone") > states.count("holds")
    )
    if not listed and expectations.baseline.divergence and is_doubtful:
        raise YieldcheckError(
            f"{path} does not name its implementation, and does not look like a baseline of "
            f"{actual.label}, so it is not updated. Check --target, or add this line at its top: "
            f'implementation = "{actual.implementation}"'
        )


def make_entries(jobs: Jobs, findings: Sequence[Finding]) -> list[BaselineEntry]:
    """An entry for each finding, with the difference that a later run will look for."""
    scripts = {
        index: strip_header(finding.source)
        for index, finding in enumerate(findings)
        if not (finding.case or finding.feature or finding.kind == "flaky")
        and finding.source.count("\n") <= _MAX_REPRODUCER_LINES
    }
    replayed = dict(
        zip(scripts, jobs.map_batches(run_reproducers, list(scripts.values())), strict=True)
    )
    entries = []
    for index, finding in enumerate(findings):
        entry = BaselineEntry(finding.id, finding.title, kind=finding.kind)
        if finding.case or finding.feature:
            entry.case, entry.feature = finding.case, finding.feature
            entry.difference = get_difference((finding.oracle_output, finding.target_output))
        elif index in replayed and (difference := get_difference(replayed[index])):
            entry.topic, entry.difference, entry.reproducer = (
                finding.topic,
                difference,
                scripts[index],
            )
        entries.append(entry)
    return entries


def add_entry(expectations: Expectations, changes: Changes, entry: BaselineEntry) -> BaselineEntry:
    """Under an id of its own. Beside another version's entry it claims only this version."""
    listed = expectations.baseline.divergence
    if any(each.id == entry.id for each in listed) and entry.id not in expectations.entries:
        entry = replace(entry, versions=f"=={expectations.facts.target.info.version}")
    taken = {each.id for each in [*listed, *changes.added]} | expectations.builtin_entries.keys()
    stem, number = entry.id[:76], 1
    while entry.id in taken:
        number += 1
        entry = replace(entry, id=f"{stem}-{number}")
    changes.added.append(entry)
    return entry


def list_features(expectations: Expectations) -> dict[str, list[str]]:
    """The target's row of the baseline's `[features]`."""
    target = expectations.facts.target
    return {".".join(map(str, target.info.language_minor)): sorted(target.features - EXTRAS)}


def record_features(jobs: Jobs, expectations: Expectations, changes: Changes) -> None:
    """List each new finding of the feature scripts, and make it known."""
    findings = [each for each in expectations.feature_findings if each.status == "new"]
    by_id = expectations.entries
    for finding, entry in zip(findings, make_entries(jobs, findings), strict=True):
        if (earlier := by_id.get(finding.id)) and earlier.feature == finding.feature:
            changes.revised.append((earlier, replace(earlier, difference=entry.difference)))
        else:
            add_entry(expectations, changes, entry)
        finding.status = "known"


def revise_changed_entries(expectations: Expectations, changes: Changes) -> None:
    """An entry whose reproducer now diverges in another way keeps its notes."""
    for replay in expectations.replays.values():
        if replay.state == "changed":
            entry = expectations.entries[replay.entry.id]
            changes.revised.append(
                (entry, replace(entry, difference=get_difference(replay.outputs)))
            )


def describe_changes(path: Path, changes: Changes) -> list[str]:
    counts = f"{len(changes.added)} added, {len(changes.revised)} changed"
    removals = [f"Removed entry {each.id}: {each.reason or each.title}" for each in changes.removed]
    return [f"The baseline {path} is up to date: {counts}, {len(removals)} removed.", *removals]
