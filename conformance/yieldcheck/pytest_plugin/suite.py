"""The gate's verdict, one case at a time. Each batch is run when it is first asked about."""

import warnings
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

import pytest

from yieldcheck import corpus
from yieldcheck.campaign.expectations import Expectations, read_users_baseline
from yieldcheck.campaign.feature_findings import describe_lack
from yieldcheck.campaign.gate_checks import UPDATE_ADVICE, GateChecks, Selection
from yieldcheck.campaign.local import make_inline_jobs
from yieldcheck.campaign.settings import apply_settings
from yieldcheck.corpus import Entry
from yieldcheck.pytest_plugin import VALUE_OPTIONS
from yieldcheck.verdict.run_sides import SideNames, Sides
from yieldcheck.verdict.stored import Outcome, judge_batch, split_batches


class ItemResult(NamedTuple):
    verdict: Literal["pass", "fail", "xfail", "skip"]
    text: str = ""


class Suite:
    def __init__(self, config: pytest.Config) -> None:
        options = Namespace(**{key: config.getoption(f"yieldcheck_{key}") for key in VALUE_OPTIONS})
        apply_settings(options)
        baseline = read_users_baseline(options.baseline and Path(options.baseline), False)
        names = SideNames(options.oracle, options.target, options.previous, options.timeout_scale)
        self._sides = Sides(names)
        config.add_cleanup(self._sides.close)
        self._facts = facts = self._sides.get_facts()
        self.entries = corpus.load(facts.features, [Path(each) for each in options.corpus])
        with warnings.catch_warnings(action="ignore"):  # reproducers are parsed in this process
            self._expectations = Expectations(make_inline_jobs(self._sides), facts, baseline, True)
        selection = Selection(self.entries, frozenset(entry.name for entry in self.entries))
        self._checks = GateChecks(self._expectations, selection)
        self._batches: dict[str, list[Entry]] = {}
        self._outcomes: dict[str, Outcome] = {}

    def list_baseline_results(self) -> dict[str, ItemResult]:
        """For the feature scripts, and all that the baseline says apart from the corpus's cases."""
        expectations = self._expectations
        results = {
            entry_id: self._describe_known(entry_id)
            for entry_id, replay in expectations.replays.items()
            if replay.state == "holds"
        }
        for finding in expectations.feature_findings:
            text = f"known: {finding.reason or finding.title}"
            results[finding.id] = (
                ItemResult("fail", f"{finding.title}\n\n{finding.source}")
                if finding.status == "new"
                else ItemResult("xfail", text)
            )
        for entry_id, text in self._checks.list_entry_failures().items():
            results[entry_id] = ItemResult("fail", text)
        if expectations.baseline.features or self._facts.previous:
            lost = expectations.list_lost_features()
            results["[features]"] = ItemResult("fail" if lost else "pass", "\n".join(lost))
        return results

    def get_result(self, entry: Entry, list_selected: Callable[[], list[str]]) -> ItemResult:
        if lacking := entry.needs - self._facts.features:
            # The finding's own item may be deselected.
            for finding in self._expectations.feature_findings:
                if finding.feature in lacking and finding.status == "new":
                    return ItemResult("fail", finding.title)
            return ItemResult("skip", f"unsupported: {describe_lack(self._facts, lacking)}")
        if entry.name not in self._outcomes:
            self._judge_batch(entry.name, list_selected)
        outcome = self._outcomes[entry.name]
        if outcome.verdict == "broken":
            return ItemResult("fail", f"It was not compared, as {outcome.detail}")
        if outcome.verdict == "known":
            return self._describe_known(outcome.entry_id)
        if outcome.verdict == "new" and outcome.divergence:
            labels = self._facts.oracle.info.label, self._facts.target.info.label
            parts = [entry.rule, outcome.divergence.describe(*labels), self._advise_update(entry)]
            return ItemResult("fail", "\n\n".join(filter(None, parts)))
        fixed = self._checks.list_fixed_failures({entry.name: outcome})
        return ItemResult("fail", "\n".join(fixed.values())) if fixed else ItemResult("pass")

    def _judge_batch(self, name: str, list_selected: Callable[[], list[str]]) -> None:
        if not self._batches:
            selected, features = set(list_selected()), self._facts.features
            runnable = [e for e in self.entries if e.name in selected and e.needs <= features]
            batches = split_batches(runnable, self._facts.builds)
            self._batches = {entry.name: batch for batch in batches for entry in batch}
        batch = self._batches[name]
        with warnings.catch_warnings(action="ignore"):
            outcomes = judge_batch(self._sides, batch, self._checks.get_exemptions(batch, False))
        self._outcomes.update(zip((entry.name for entry in batch), outcomes, strict=True))

    def _describe_known(self, entry_id: str) -> ItemResult:
        if not entry_id:
            return ItemResult("xfail", "known: the previous build does the same")
        entry = self._expectations.get_entry(entry_id)
        return ItemResult("xfail", f"known: {entry.reason or entry.title or entry.id}")

    def _advise_update(self, entry: Entry) -> str:
        expectations = self._expectations
        if entry.name in expectations.results:
            return "The baseline records another trace for this case."
        if expectations.entries and not expectations.results:
            return f"The baseline records no digests, so it exempts no case. {UPDATE_ADVICE}"
        return ""
