"""What the user's baseline and the built-in ones say about one run's sides."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from yieldcheck.baseline.reading import read_baseline
from yieldcheck.baseline.schema import Baseline, BaselineEntry
from yieldcheck.campaign.feature_findings import find_feature_faults
from yieldcheck.campaign.jobs import Jobs
from yieldcheck.corpus import Entry
from yieldcheck.model.features import EXTRAS
from yieldcheck.model.run import Finding
from yieldcheck.triage.header import format_header
from yieldcheck.verdict.exclusions import Exclusions, describe_exclusions
from yieldcheck.verdict.replay import (
    Replay,
    get_difference,
    read_builtin_baseline,
    replay_builtin_entries,
    replay_users_entries,
)
from yieldcheck.verdict.run_sides import RunFacts

_REPLAY_STATES = {
    "gone": "agrees again",
    "changed": "now diverges in another way",
    "broken": "fails on both sides",
}


def read_users_baseline(path: Path | None, will_update: bool) -> Baseline:
    return read_baseline(path) if path and (path.exists() or not will_update) else Baseline()


class Expectations:
    def __init__(self, jobs: Jobs, facts: RunFacts, baseline: Baseline, with_builtin: bool) -> None:
        self.facts = facts
        self.baseline = baseline
        infos = facts.oracle.info, facts.target.info
        builtin = read_builtin_baseline(*infos) if with_builtin else Baseline()
        self.entries = {each.id: each for each in baseline.divergence if each.applies_to(infos[1])}
        """The user's that apply to this version of the target."""
        self.builtin_entries = {each.id: each for each in builtin.divergence}
        self.results = baseline.select_results({*self.entries, *self.builtin_entries})
        self.builtin_results = builtin.select_results(self.builtin_entries)
        builtin_future = jobs.submit(
            replay_builtin_entries, [each for each in builtin.divergence if each.reproducer]
        )
        replayable = [each for each in self.entries.values() if each.reproducer]
        replays = jobs.get_result(jobs.submit(replay_users_entries, replayable))
        self.replays = {replay.entry.id: replay for replay in replays}
        self.builtin_replays = {each.entry.id: each for each in jobs.get_result(builtin_future)}
        self.feature_findings = [self._judge_feature(each) for each in find_feature_faults(facts)]

    def list_holding_entries(self, *, with_users: bool) -> list[BaselineEntry]:
        replays = [*self.builtin_replays.values(), *(self.replays.values() if with_users else ())]
        return [replay.entry for replay in replays if replay.state == "holds"]

    def collect_exclusions(self, *, with_users: bool) -> Exclusions:
        return Exclusions.collect(self.list_holding_entries(with_users=with_users))

    def get_entry(self, entry_id: str) -> BaselineEntry:
        return self.entries.get(entry_id) or self.builtin_entries[entry_id]

    def get_replay(self, entry_id: str) -> Replay | None:
        return self.replays.get(entry_id) or self.builtin_replays.get(entry_id)

    def make_finding(self, replay: Replay) -> Finding:
        """The known finding of an entry with a reproducer."""
        entry, facts = replay.entry, self.facts
        title = entry.title or entry.reason or entry.id
        header = format_header(title, (facts.oracle.info, facts.target.info), replay.outputs)
        expected, actual = replay.outputs
        finding = Finding(
            entry.id, "known", entry.kind, title, 0, header + entry.reproducer, expected, actual
        )
        return mark_known(replace(finding, topic=entry.topic, at_fault=replay.at_fault), entry)

    def count_blocked_cases(self, corpus: Iterable[Entry]) -> None:
        for entry in corpus:
            for finding in self.feature_findings:
                finding.count += finding.feature in entry.needs

    def list_lost_features(self) -> list[str]:
        """A message for each that no finding reports."""
        facts = self.facts
        had = dict.fromkeys(self.baseline.get_expected_features(facts.target.info), "the baseline")
        had |= dict.fromkeys(
            facts.previous.features if facts.previous else (), "the previous build"
        )
        reported = {each.feature for each in self.feature_findings}
        return [
            f"The target has lost a feature that {had[name]} has: {name}"
            for name in sorted(had.keys() - facts.target.features - reported)
            if name in facts.target.feature_traces and name not in EXTRAS
        ]

    def list_unused_exclusions(self) -> list[str]:
        """A note for each of the user's entries that excludes less than it says."""
        notes = []
        for entry in self.entries.values():
            replay, stated = self.replays.get(entry.id), describe_exclusions(entry)
            if replay and replay.state != "holds":
                cause = _REPLAY_STATES[replay.state]
                notes.append(f"Baseline entry {entry.id} excludes nothing: its reproducer {cause}.")
            elif stated and not entry.reproducer:
                notes.append(f"Baseline entry {entry.id} excludes nothing: it has no reproducer.")
            elif replay and (verified := describe_exclusions(replay.entry)) != stated:
                notes.append(
                    f"Baseline entry {entry.id} says `{stated}`, but of that its reproducer meets "
                    + (f"only `{verified}`, so the rest is" if verified else "nothing, so it is")
                    + " not applied."
                )
        return notes

    def _judge_feature(self, finding: Finding) -> Finding:
        difference = get_difference((finding.oracle_output, finding.target_output))
        for entry in self.entries.values():
            if entry.feature == finding.feature and entry.difference == difference:
                return mark_known(finding, entry)
        previous, target = self.facts.previous, self.facts.target
        name = finding.feature
        if previous and previous.feature_traces.get(name) == target.feature_traces.get(name):
            return replace(finding, status="known", reason="The previous build does the same.")
        return finding


def mark_known(finding: Finding, entry: BaselineEntry) -> Finding:
    change = ""
    if entry.changed_in:
        verb = "Changed" if entry.link else "Unexplained change"
        change = f"{verb} in Python {entry.changed_in}: {entry.reason or entry.title}"
    return replace(
        finding,
        id=entry.id,
        status="known",
        reason="" if change else entry.reason,
        link=entry.link,
        version_change=change,
        exclusion=describe_exclusions(entry),
    )
