"""index.html: one file that needs no network."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from yieldcheck.model.run import Run
from yieldcheck.report import charts, scoring, wording
from yieldcheck.report.bug_report import render_bug_report
from yieldcheck.report.comparison import CHANGE_LABELS, Comparison, get_short_name
from yieldcheck.report.listing import highlight_source
from yieldcheck.report.outputs import align_outputs
from yieldcheck.report.text import counted, printable, printable_line
from yieldcheck.runs.layout import get_reproducer_path

_VERDICTS = ("new", "broken", "known", "unsupported", "passed")


def render_run(run: Run) -> str:
    by_status = groupby(wording.sort_findings(run.findings), lambda finding: finding.status)
    groups = {status: list(findings) for status, findings in by_status}
    return _get_environment().get_template("run.html").render(run=run, groups=groups)


def render_comparison(comparison: Comparison) -> str:
    return _get_environment().get_template("comparison.html").render(comparison=comparison)


@cache
def _get_environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("yieldcheck.report"),
        autoescape=True,
        finalize=_finalize_value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        CHANGE_LABELS=CHANGE_LABELS,
        VERDICTS=_VERDICTS,
        align_outputs=align_outputs,
        charts=charts,
        counted=counted,
        get_reproducer_path=get_reproducer_path,
        get_short_name=get_short_name,
        highlight_source=highlight_source,
        list_case_rows=_list_case_rows,
        render_bug_report=render_bug_report,
        scoring=scoring,
        wording=wording,
    )
    environment.filters.update(
        count_values=_count_values,
        lengths=lambda groups: {name: len(members) for name, members in groups.items()},
        line=printable_line,
        number="{:,}".format,
        printable=_finalize_data,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _count_values(values: Iterable[str], order: Iterable[str]) -> dict[str, int]:
    counts = Counter(values)
    return {value: counts[value] for value in order}


def _list_case_rows(run: Run) -> list[list[object]]:
    """The data of the case list in filters.js: new failures first, passes last."""
    rows = sorted(
        zip(run.results, scoring.list_causes(run), strict=True),
        key=lambda row: _VERDICTS.index(row[0].verdict),
    )
    return [
        [
            each.name,
            scoring.get_topic(each),
            each.verdict,
            each.detail,
            each.findings,
            sorted(causes),
        ]
        for each, causes in rows
    ]


def _finalize_value(value: object) -> object:
    """Jinja calls this for every expression, so no string reaches the page unescaped."""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _finalize_data(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _finalize_data(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_finalize_data(item) for item in value]
    return _finalize_value(value)
