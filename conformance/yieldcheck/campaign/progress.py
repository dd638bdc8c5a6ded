"""The live display. It is silent unless stderr is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from yieldcheck.model.run import Run

Display = Callable[[Run, float, str], None]
"""Takes the run, the share of it that is done, and what it is doing."""


@contextmanager
def open_display() -> Iterator[Display]:
    if not sys.stderr.isatty():
        yield lambda run, share, activity: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    columns = (
        SpinnerColumn(),
        BarColumn(20),
        TimeElapsedColumn(),
        TextColumn("{task.description}", markup=False),
    )
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("starting", total=1)

        def show_progress(run: Run, share: float, activity: str) -> None:
            new = sum(finding.status == "new" for finding in run.findings)
            rate = run.cases / run.seconds if run.seconds else 0
            known = len(run.findings) - new
            text = f"{run.cases:,} cases, {rate:,.0f}/s, {new} new, {known} known  {activity}"
            progress.update(task, completed=min(share, 0.999), description=text)

        yield show_progress
