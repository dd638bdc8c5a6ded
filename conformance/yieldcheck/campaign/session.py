"""What `fuzz`, `gate` and `check` share: a run directory kept up to date, and a clean end."""

import platform
import signal
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from yieldcheck.baseline.writing import Changes, update_baseline
from yieldcheck.campaign.explaining import explain_findings, link_shipped_causes
from yieldcheck.campaign.jobs import Jobs
from yieldcheck.campaign.progress import Display, open_display
from yieldcheck.campaign.triage_queue import TriageQueue
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.run import Run, Sample
from yieldcheck.report import write_reports
from yieldcheck.runs.directory import RunDirectory
from yieldcheck.verdict.run_sides import RunFacts

INTERRUPTED = 130
SPLIT_NOTE = (
    "The target ran out of memory on a batch, or refused it for its size, though not on its cases "
    "alone. Batches were split, which can hide a leak or a fault that comes late in a process."
)

_SAVE_SECONDS = 2.0
_TIMELINE_SAMPLES = 240


class Session(ABC):
    def __init__(self, jobs: Jobs, facts: RunFacts, directory: RunDirectory, run: Run) -> None:
        self.jobs = jobs
        self.facts = facts
        self.directory = directory
        self.run = run
        self.activity = ""
        self.coverage = 0
        self.baseline_update: tuple[Path, Changes] | None = None
        """Written last, and only if the run has a verdict and its report."""
        run.complete, run.error, run.notes, run.failures = False, "", [], []
        run.unsupported, run.platform = facts.unsupported, platform.platform()
        run.previous = facts.previous and facts.previous.info
        self._started = time.monotonic() - run.seconds
        self._saved_at = 0.0
        self._is_interrupted = False
        self._display: Display = lambda run, share, activity: None

    @abstractmethod
    def run_cases(self) -> None:
        """Fill in `run`, calling `tick` between steps."""

    @abstractmethod
    def get_progress(self) -> float:
        """From 0 to 1."""

    def update_run(self) -> None:  # noqa: B027
        """Bring `run` up to date before it is saved."""

    def list_interruption_notes(self) -> list[str]:
        return []

    def execute(self) -> int:
        """Do the work and report it, however it ends. Returns the exit status."""
        from yieldcheck.report.terminal import print_summary

        run = self.run
        self.jobs.on_tick = self.tick
        with self._catch_signals():
            self.save()
            write_reports(self.directory, run)  # a resumed run's must no longer say that it passed
            with open_display() as self._display, suppress(KeyboardInterrupt):
                try:
                    self.run_cases()
                    run.complete = True
                except YieldcheckError as error:
                    run.error = "" if self._is_interrupted else str(error)
            if not run.complete:
                self.update_run()
                run.notes += self.list_interruption_notes()
            self._publish()
        print_summary(run, self.directory.path)
        return INTERRUPTED if self._is_interrupted and not run.complete else run.exit_status

    def tick(self) -> None:
        """Show progress, save now and then, and stop here if a signal came."""
        if self._is_interrupted:
            raise KeyboardInterrupt
        self.run.seconds = time.monotonic() - self._started
        if time.monotonic() - self._saved_at > _SAVE_SECONDS:
            self.save()
        self._display(self.run, self.get_progress(), self.activity)

    def save(self) -> None:
        self.update_run()
        self._write_run()

    def stop_saving(self) -> None:
        """From here on `run` is edited directly, and `update_run` would undo that."""
        self.save()
        self._saved_at = float("inf")

    def link_findings(self, queue: TriageQueue) -> None:
        """Give each new finding the existing report of its cause, where the package knows one."""
        reduced = {id_: each.reduced for id_, each in queue.evidence.items() if each.reduced}
        new = [each for each in self.run.findings if each.status == "new" and each.id in reduced]
        entries = self.jobs.map_batches(link_shipped_causes, [reduced[each.id] for each in new])
        for finding, entry in zip(new, entries, strict=True):
            if entry:
                finding.reason = f"The shipped baseline lists this as: {entry.title or entry.id}"
                finding.link = entry.link

    def explain_findings(self, deadline: float, *, in_place: bool = False) -> None:
        self.activity = "writing the report"
        task = partial(explain_findings, deadline=deadline, in_place=in_place)
        self.run.findings = list(self.jobs.map_batches(task, self.run.findings))

    def _publish(self) -> None:
        run = self.run
        self._write_run()
        write_reports(self.directory, run)
        if self.baseline_update and run.complete and run.exit_status != 2:
            try:
                update_baseline(*self.baseline_update)
            except YieldcheckError as error:
                run.error = f"{error}. The baseline is not updated"
                self._write_run()
                write_reports(self.directory, run)

    def _write_run(self) -> None:
        run = self.run
        run.seconds = time.monotonic() - self._started
        coverage = self.coverage or sum(map(len, run.exercised.values()))
        # Samples thin out as the run grows, so that its size is bounded.
        if (
            len(run.timeline) > 1
            and run.seconds - run.timeline[-2].seconds < run.seconds / _TIMELINE_SAMPLES
        ):
            run.timeline.pop()
        run.timeline.append(Sample(round(run.seconds, 2), run.cases, coverage, len(run.findings)))
        self.directory.save(run)
        self._saved_at = time.monotonic()

    @contextmanager
    def _catch_signals(self) -> Iterator[None]:
        """A signal only sets a flag, so that the run is never stopped half-way through a count."""

        def note_signal(*_: object) -> None:
            self._is_interrupted = True

        numbers = [signal.SIGINT, signal.SIGTERM]
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
            numbers.append(signal.SIGHUP)
        earlier = {number: signal.signal(number, note_signal) for number in numbers}
        try:
            yield
        finally:
            for number, handler in earlier.items():
                signal.signal(number, handler)
