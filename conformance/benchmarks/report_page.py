"""How long a report of 1,000 findings takes to write and to open in Chromium.

Usage: python conformance/benchmarks/report_page.py RUN_DIRECTORY
The run's own findings are repeated to make up the number.
"""

import shutil
import sys
import tempfile
import time
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from yieldcheck.report import write_reports
from yieldcheck.runs.directory import RunDirectory, load_run

FINDING_COUNT = 1000
OPENING_COUNT = 5
# Resolves once the loaded page has been painted, with the milliseconds since navigation began.
WAIT_FOR_PAINT = (
    "new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"
)


def measure_opening(page_file: Path) -> tuple[float, float]:
    """Wall-clock time, and CPU time of the page's process, which a busy machine affects less."""
    times, cpu_times = [], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(OPENING_COUNT):
            with browser.new_page() as page:
                devtools = page.context.new_cdp_session(page)
                devtools.send("Performance.enable")
                page.goto(page_file.as_uri())
                times.append(float(page.evaluate(WAIT_FOR_PAINT)) / 1000)
                metrics = devtools.send("Performance.getMetrics")["metrics"]
                cpu_times += [each["value"] for each in metrics if each["name"] == "ProcessTime"]
    return median(times), median(cpu_times)


def main(source: Path) -> None:
    run = load_run(source)
    if not run.findings:
        sys.exit(f"{source} has no finding to repeat")
    repeated = zip(range(FINDING_COUNT), cycle(run.findings))
    run.findings = [replace(finding, id=f"{finding.id}-{number}") for number, finding in repeated]
    with tempfile.TemporaryDirectory() as out, RunDirectory.create(Path(out), "fuzz") as directory:
        start = time.process_time()
        write_reports(directory, run)
        print(f"written in {time.process_time() - start:.2f} s of CPU")
        page_file = directory.path / "index.html"
        print(f"{page_file.stat().st_size / 1e6:.1f} MB")
        seconds, cpu_seconds = measure_opening(page_file)
        print(f"opened in {seconds:.2f} s, with {cpu_seconds:.2f} s of CPU (medians)")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
