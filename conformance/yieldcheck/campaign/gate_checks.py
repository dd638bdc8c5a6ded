"""Holds the user's baseline to account: what it records must still be so."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from yieldcheck.baseline.schema import PASSES, BaselineEntry
from yieldcheck.campaign.expectations import Expectations
from yieldcheck.corpus import Entry
from yieldcheck.verdict.stored import Exemptions, Outcome

_MAX_NAMED = 3
_GENERATED_PREFIXES = ("tables/", "fuzzed/coverage/")
UPDATE_ADVICE = "Run `yieldcheck gate` with --update-baseline."


class Selection(NamedTuple):
    """The part of the corpus that a gate runs."""

    entries: Sequence[Entry]
    corpus_names: frozenset[str]
    """Of all the cases that were loaded, selected or not."""

    @property
    def is_whole(self) -> bool:
        return len(self.entries) == len(self.corpus_names)


class GateChecks:
    def __init__(self, expectations: Expectations, selection: Selection) -> None:
        self._expectations = expectations
        self._entries_by_case = {
            name: set(owners.values()) for name, owners in expectations.results.items()
        }
        for entry in expectations.entries.values():
            if entry.case:
                self._entries_by_case.setdefault(entry.case, set()).add(entry.id)
        self.cases_by_entry: dict[str, list[str]] = {id_: [] for id_ in expectations.entries}
        for name, entry_ids in self._entries_by_case.items():
            for entry_id in entry_ids:
                self.cases_by_entry.setdefault(entry_id, []).append(name)
        absent = self._entries_by_case.keys() - selection.corpus_names
        # Any other may be of a directory that was not given with --corpus, and so is only untested.
        self.removed_cases = {
            name for name in absent if selection.is_whole and name.startswith(_GENERATED_PREFIXES)
        }
        self._absent_cases = absent - self.removed_cases
        features = expectations.facts.features
        self.tested_cases = self.removed_cases | {
            entry.name for entry in selection.entries if entry.needs <= features
        }
        self.gone_entries = [
            entry
            for entry in expectations.entries.values()
            if selection.is_whole
            and self._has_subject_gone(entry)
            and self.tested_cases.issuperset(self.cases_by_entry[entry.id])
        ]
        """Those whose reproducer or feature script agrees again. They exempt nothing."""

    def get_exemptions(self, batch: Sequence[Entry], is_update: bool) -> Exemptions:
        expectations, gone_ids = self._expectations, {entry.id for entry in self.gone_entries}
        results = {
            entry.name: {digest: id_ for digest, id_ in owners.items() if id_ not in gone_ids}
            for entry in batch
            if (owners := expectations.results.get(entry.name))
        }
        exclusions = expectations.collect_exclusions(with_users=is_update)
        return Exemptions(results, expectations.builtin_results, exclusions, is_update)

    def list_notes(self) -> list[str]:
        notes = [
            f"Baseline entry {entry_id} was not tested: its reproducer fails on both sides."
            for entry_id, replay in self._expectations.replays.items()
            if replay.state == "broken"
        ]
        if self._absent_cases:
            notes.append(
                "The baseline lists cases that are not in this corpus, and so were not tested: "
                f"{_name_some(self._absent_cases)}. If they have gone for good, delete their lines."
            )
        return notes

    def list_entry_failures(self) -> dict[str, str]:
        """By entry id, what is wrong apart from the outcomes of the cases."""
        failures = {}
        for entry_id, names in self.cases_by_entry.items():
            if removed := [name for name in names if name in self.removed_cases]:
                failures[entry_id] = (
                    f"lists cases that are not in the corpus: {_name_some(removed)}"
                )
        for replay in self._expectations.replays.values():
            if replay.state == "changed":
                failures[replay.entry.id] = "has a reproducer that now diverges in another way"
        failures |= {entry.id: "no longer diverges" for entry in self.gone_entries}
        return {
            id_: f"Baseline entry {id_} {text}. {UPDATE_ADVICE}" for id_, text in failures.items()
        }

    def list_fixed_failures(self, outcomes: Mapping[str, Outcome]) -> dict[str, str]:
        """By entry id, its cases that now pass."""
        fixed: dict[str, list[str]] = {}
        for name, outcome in outcomes.items():
            if outcome.verdict == "passed" and PASSES not in self._expectations.results.get(
                name, {}
            ):
                for entry_id in self._entries_by_case.get(name, ()):
                    fixed.setdefault(entry_id, []).append(name)
        return {
            entry_id: f"Baseline entry {entry_id} lists cases that no longer diverge: "
            f"{_name_some(names)}. {UPDATE_ADVICE}"
            for entry_id, names in fixed.items()
        }

    def _has_subject_gone(self, entry: BaselineEntry) -> bool:
        expectations = self._expectations
        if entry.feature:
            return all(each.feature != entry.feature for each in expectations.feature_findings)
        replay = expectations.replays.get(entry.id)
        return replay is not None and replay.state == "gone"


def _name_some(names: Collection[str]) -> str:
    more = f" and {len(names) - _MAX_NAMED:,} more" if len(names) > _MAX_NAMED else ""
    return ", ".join(sorted(names)[:_MAX_NAMED]) + more
