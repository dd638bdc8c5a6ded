"""`yieldcheck report`: merge shards, set targets side by side, or compare two runs."""

import argparse
import re
from pathlib import Path

from yieldcheck.campaign.shards import group_shards, merge_shards
from yieldcheck.model.run import Run
from yieldcheck.report import write_comparison, write_reports
from yieldcheck.report.comparison import Column, Comparison
from yieldcheck.report.terminal import print_comparison, print_summary
from yieldcheck.report.wording import get_exit_status
from yieldcheck.runs.directory import RunDirectory, load_run


def run(arguments: argparse.Namespace) -> int:
    paths: list[Path] = arguments.directories
    runs = [load_run(path) for path in paths]
    columns = []
    for number, group in enumerate(group_shards(runs), 1):
        merged = merge_shards([runs[index] for index in group])
        name = re.sub(r"[^a-z0-9]+", "-", merged.target.implementation.lower())[:40]
        columns.append(Column(merged, paths[group[0]].resolve().name, f"runs/{number}-{name}"))
    with RunDirectory.create(arguments.out, "report") as directory:
        if len(columns) == 1:
            _write_run(directory, columns[0].run)
            print_summary(columns[0].run, directory.path)
            return get_exit_status(columns[0].run)
        for column in columns:
            with RunDirectory.create(directory.path / column.directory, "report") as subdirectory:
                _write_run(subdirectory, column.run)
        comparison = Comparison(columns)
        write_comparison(directory, comparison)
        print_comparison(comparison, directory.path)
        return comparison.exit_status


def _write_run(directory: RunDirectory, merged: Run) -> None:
    directory.save(merged)
    write_reports(directory, merged)
