"""Adds the corpus to a pytest session, and keeps a session that compared nothing from passing."""

from collections.abc import Generator

import pytest

from yieldcheck.pytest_plugin.items import BASELINE, NAME, Corpus


class Hooks:
    def __init__(self) -> None:
        self._cases_run = self._cases_compared = 0

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session):
            report.result.append(Corpus.from_parent(collector, name=NAME, nodeid=NAME))
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Counted from the reports, because under xdist the items run in other processes."""
        owner, _, name = report.nodeid.partition("::")
        if report.when == "call" and owner == NAME and not name.startswith(BASELINE):
            self._cases_run += 1
            self._cases_compared += not report.skipped or hasattr(report, "wasxfail")

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._compared_nothing and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._compared_nothing:
            terminalreporter.line(
                "yieldcheck: every case was skipped, so nothing was compared", red=True
            )

    @property
    def _compared_nothing(self) -> bool:
        return self._cases_run > 0 and not self._cases_compared
