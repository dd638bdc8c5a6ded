"""The corpus and the baseline as pytest's nodes."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from yieldcheck.model.errors import YieldcheckError
from yieldcheck.pytest_plugin.suite import ItemResult, Suite
from yieldcheck.report.text import printable

NAME = "yieldcheck"
BASELINE = "baseline:"


class Corpus(pytest.Collector):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            suite = Suite(self.config)
        except YieldcheckError as error:
            raise self.CollectError(f"yieldcheck: {printable(str(error))}") from None
        self.add_marker(NAME)
        for entry in suite.entries:
            decide = partial(suite.get_result, entry, self._list_selected)
            yield _Item.from_parent(self, name=entry.name, decide=decide)
        for name, result in suite.list_baseline_results().items():
            yield _Item.from_parent(self, name=BASELINE + name, decide=partial(ItemResult, *result))

    def _list_selected(self) -> list[str]:
        return [item.name for item in self.session.items if item.parent is self]


class _Item(pytest.Item):
    def __init__(self, *, decide: Callable[[], ItemResult], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._decide = decide

    def runtest(self) -> None:
        try:
            verdict, text = self._decide()
        except YieldcheckError as error:
            self.session.shouldfail = "a side cannot run"
            verdict, text = "fail", f"yieldcheck: {error}"
        if verdict == "skip":
            pytest.skip(printable(text))
        if verdict == "xfail":
            pytest.xfail(printable(text))  # under --runxfail it returns
        if verdict != "pass":
            pytest.fail(printable(text), pytrace=False)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.fail.Exception):
            return str(excinfo.value)  # a traceback would say nothing, and is slow to make
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.config.rootpath / NAME, 0, self.name
