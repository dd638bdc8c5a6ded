import json
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

import pytest

from yieldcheck.cli import report
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.run import Sample, Score
from yieldcheck.model.side_info import SideInfo
from yieldcheck.runs.directory import load_run

OLD_RUNS = Path(__file__).with_name("release-0.1.0")
PYPY = SideInfo("pypy3", "7.3.16", "pypy", "3.9.19")


def read_summary(path):
    return json.loads((path / "summary.json").read_text())


def test_shards_merge_into_a_whole_run(make_run, make_finding, run_report, output_directory):
    def make_shard(number, *findings):
        return make_run(
            *findings,
            shard=f"{number}/2",
            repeat=f"yieldcheck fuzz --shard {number}/2 --seed 7",
            exercised={"next": {"generator created": number}},
            timeline=[Sample(number, 100, 5, len(findings))],
        )

    assert (
        run_report(
            make_shard(2, make_finding("a")),
            make_shard(1, make_finding("a"), make_finding("b", kind="hang")),
        )
        == 1
    )
    merged = load_run(output_directory)
    assert {each.id: each.count for each in merged.findings} == {"a": 6, "b": 3}
    assert (merged.complete, merged.cases, merged.shard, merged.seed) == (True, 200, "", 7)
    assert merged.repeat == "yieldcheck fuzz --seed 7"
    assert merged.exercised == {"next": {"generator created": 3}}
    assert merged.timeline[-1] == Sample(2, 200, 5, 2)
    assert 'failures="2"' in (output_directory / "junit.xml").read_text()


def test_clean_shards_pass(make_run, run_report):
    assert run_report(make_run(shard="1/2"), make_run(shard="2/2")) == 0


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ({"shard": "1/2"}, "Missing shards: 2/2"),
        ({"shard": "2/2", "complete": False}, "Incomplete shards: 2/2"),
        ({"shard": "2/2", "error": "the target died"}, "Shard 2/2: the target died"),
        ({"shard": "2/2", "target": PYPY}, "Missing shards: 1/2"),
    ],
)
def test_part_of_a_run_never_passes(
    make_run, run_report, output_directory, capsys, second, message
):
    assert run_report(make_run(shard="1/2"), make_run(**second)) == 2
    assert message in capsys.readouterr().out
    assert message in (output_directory / "index.html").read_text(encoding="utf-8")


def test_a_repeated_shard_counts_once_and_loses_no_finding(
    make_run, make_finding, run_report, output_directory
):
    interrupted = make_run(
        make_finding("a"), make_finding("b", kind="hang"), shard="1/1", cases=10, complete=False
    )
    assert run_report(make_run(make_finding("a"), shard="1/1"), interrupted) == 1
    merged = load_run(output_directory)
    assert (merged.complete, merged.cases) == (True, 100)
    assert {each.id: each.count for each in merged.findings} == {"a": 3, "b": 3}
    assert "Shard 1/1 was repeated, and is counted once." in merged.notes


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ({"seed": 8}, "--seed is 7 in one and 8 in the other"),
        ({"case_set": "another baseline"}, "`case_set`"),
        ({"repeat": "yieldcheck fuzz --seed 7 --cases 5"}, "--cases is None in one and 5"),
        ({"shard": "2/3"}, "the number of shards is 2 in one and 3"),
    ],
)
def test_shards_of_different_runs_are_refused(
    make_run, run_report, output_directory, second, message
):
    with pytest.raises(YieldcheckError, match=message):
        run_report(make_run(shard="1/2"), make_run(**{"shard": "2/2"} | second))
    assert not output_directory.exists()


def test_two_whole_sets_of_shards_are_compared(make_run, run_report, output_directory):
    assert (
        run_report(*(make_run(shard=f"{n}/2", seed=seed) for n in (1, 2) for seed in (7, 8))) == 0
    )
    assert [(run["seed"], run["cases"]) for run in read_summary(output_directory)["runs"]] == [
        (7, 200),
        (8, 200),
    ]


def test_a_later_shards_unreduced_cases_fail_the_merged_run(make_run, run_report, output_directory):
    first = make_run(shard="1/2", compared_share=1.0, jit_cases=1)
    second = make_run(shard="2/2", compared_share=0.5, jit_cases=2, diverged=4, unreduced=4)
    assert run_report(first, second) == 1
    merged = load_run(output_directory)
    assert (merged.diverged, merged.unreduced) == (4, 4)
    assert (merged.compared_share, merged.jit_cases) == (0.75, 3)


def report_on_old_runs(output_directory, *names):
    return report.run(
        Namespace(directories=[OLD_RUNS / name for name in names], out=output_directory)
    )


def test_shards_of_release_0_1_0_merge(output_directory):
    assert report_on_old_runs(output_directory, "shard-1", "shard-2") == 0
    merged = load_run(output_directory)
    assert (merged.complete, merged.cases) == (True, 6)


def test_shards_of_release_0_1_0_with_different_options_are_refused(output_directory):
    with pytest.raises(YieldcheckError, match="--cases is 6 in one and 8 in the other"):
        report_on_old_runs(output_directory, "shard-1", "shard-2-of-8-cases")


def test_a_gate_of_release_0_1_0_gets_a_score(output_directory):
    assert report_on_old_runs(output_directory, "gate") == 1
    assert load_run(output_directory).score == Score(passed=3, failed=2, not_run=1)
    assert load_run(output_directory).findings[0].steps["rows"]


def test_an_interrupted_run_does_not_pass(make_run, run_report):
    assert run_report(make_run(complete=False)) == 2


def test_targets_are_merged_and_then_set_align_outputs(
    make_run, make_finding, run_report, output_directory
):
    pypy = make_run(make_finding("a"), target=PYPY, shard="1/2")
    assert run_report(pypy, make_run(), replace(pypy, shard="2/2")) == 1
    summary = read_summary(output_directory)
    assert "changes" not in summary
    assert [load_run(output_directory / each["folder"]).cases for each in summary["runs"]] == [
        200,
        100,
    ]
    assert "| The title of a | semantics | new |  |" in (output_directory / "summary.md").read_text(
        "utf-8"
    )
    with pytest.raises(YieldcheckError, match="compares several runs"):
        load_run(output_directory)


def test_a_bad_directory_is_refused_before_anything_is_written(
    make_run, write_run, output_directory, tmp_path
):
    with pytest.raises(YieldcheckError, match="no such directory"):
        report.run(
            Namespace(
                directories=[write_run(make_run()), tmp_path / "absent"], out=output_directory
            )
        )
    assert not output_directory.exists()
