"""Fuzz runs that are divided, interrupted and resumed."""

import json
import os
import pty
import re
import shutil
import signal
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

SUMMARY = Path("run/summary.json")


def read_summary():
    return json.loads(SUMMARY.read_text()) if SUMMARY.exists() else {"cases": 0, "findings": []}


@pytest.fixture
def endless_run(processes, planted, request):
    """A run in another process, which has saved a finding."""
    # A missing feature is a finding that needs no reduction, and so is quick.
    target = planted("no-result" if "sigkill" in request.node.name else "no-hooks")
    options = ["--seed", 1, "--cases", 10**9, "--jobs", 2, "--out", "run"]
    process = processes.start("-m", "yieldcheck", "fuzz", "--target", target, *options)
    with process:
        processes.wait_until(
            lambda: (
                process.poll() is not None
                or (
                    read_summary()["cases"] > 0
                    and any(f["status"] == "new" for f in read_summary()["findings"])
                )
            )
        )
        yield process
        process.kill()


def assert_nothing_is_left_and_it_resumes(cli, processes):
    processes.wait_until(lambda: not processes.list_alive())
    assert list(processes.scratch.iterdir()) == []
    assert "Passed" not in Path("run/index.html").read_text()
    before = read_summary()
    assert not before["complete"]
    assert all(Path("run", each["reproducer"]).exists() for each in before["findings"])
    total = json.loads(Path("run/checkpoint.json").read_text())["next_case"] + 30
    after = cli("fuzz", "--resume", out="run", cases=total)
    assert (after.status, after.summary["cases"], after.summary["complete"]) == (1, total, True)
    assert after.list_findings("new")
    assert after.summary["diverged"] >= before["diverged"]


@pytest.mark.parametrize(
    ("send", "number", "status"),
    [
        (os.killpg, signal.SIGINT, 130),
        (os.kill, signal.SIGTERM, 130),
        (os.killpg, signal.SIGKILL, -9),
    ],
    ids=["ctrl-c", "sigterm", "sigkill"],
)
@pytest.mark.slow
def test_a_signal_loses_nothing(cli, processes, endless_run, send, number, status):
    assert "another run is using" in cli("fuzz", "--resume", out="run").output
    send(endless_run.pid, number)
    assert "Traceback" not in endless_run.communicate()[0]
    assert endless_run.returncode == status
    assert_nothing_is_left_and_it_resumes(cli, processes)


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit another process")
def test_a_full_disk_loses_nothing(cli, processes, endless_run):
    psutil.Process(endless_run.pid).rlimit(psutil.RLIMIT_FSIZE, (100, 100))
    assert "yieldcheck: cannot write to run" in endless_run.communicate()[0]
    assert endless_run.returncode == 2
    assert_nothing_is_left_and_it_resumes(cli, processes)


def test_a_killed_job_ends_the_run_cleanly(cli, processes, endless_run):
    psutil.Process(endless_run.pid).children()[-1].kill()
    assert "a job was killed" in endless_run.communicate()[0]
    assert endless_run.returncode == 2
    assert_nothing_is_left_and_it_resumes(cli, processes)


@pytest.mark.slow
def test_jobs_shards_and_resuming_do_not_change_what_diverges(cli, planted):
    options = {"target": planted("never-suspended"), "seed": 2}
    whole = cli("fuzz", cases=451, jobs=3, **options)
    assert (whole.status, whole.summary["cases"]) == (1, 451)

    shards = [cli("fuzz", cases=451, shard=f"{n}/2", **options).directory for n in (1, 2)]
    merged = cli("report", *shards)
    assert (merged.status, merged.summary["cases"]) == (1, 451)
    assert merged.summary["diverged"] == whole.summary["diverged"]
    assert cli("report", shards[0]).status == 2

    start = cli("fuzz", cases=91, **options)
    resumed = cli("fuzz", "--resume", cases=451, out=start.directory)
    assert resumed.summary["cases"] == 451
    assert resumed.summary["diverged"] == whole.summary["diverged"]


@pytest.mark.slow
def test_a_resumed_run_follows_its_baseline_as_it_is_now(cli, planted):
    first = cli("fuzz", target=planted("never-suspended"), seed=2, cases=112)
    baseline = Path("known.toml")
    baseline.write_text("\n".join(each["baseline_entry"] for each in first.list_findings()))
    known = cli("fuzz", "--resume", out=first.directory, baseline=baseline)
    assert (first.status, known.status, len(known.list_findings("known")) > 0) == (1, 0, True)
    baseline.write_text("format = 2\n")
    assert cli("fuzz", "--resume", out=first.directory).status == 1


def test_a_directory_is_reused_only_to_resume_the_same_run(cli, planted, wrapper):
    target = wrapper(f'exec {planted("none")} "$@"')
    assert cli("fuzz", target=target, seed=1, cases=1, out="run").summary["cases"] == 1
    before = SUMMARY.read_text()
    wrapper(f'exec {planted("none", "2.0.0")} "$@"')
    for outcome, message in [
        (cli("fuzz", target=target, cases=1, out="run"), "never overwritten"),
        (cli("fuzz", "--resume", out="run", seed=2), "has --seed 1"),
        (cli("fuzz", "--resume", out="run"), "was of planted 1.0.0, not planted 2.0.0"),
        (cli("fuzz", "--resume", out="elsewhere"), "no fuzz run to resume"),
    ]:
        assert outcome.status == 2
        assert message in outcome.output
    assert SUMMARY.read_text() == before


def test_a_shard_with_no_cases_is_not_green(cli):
    outcome = cli("fuzz", target="cpython", cases=1, shard="2/2")
    assert outcome.status == 2
    assert "nothing was compared" in outcome.output


def test_time_cuts_a_unit_short_and_resuming_fills_it(cli, planted):
    first = cli("fuzz", target=planted("slow"), seed=1, time=0.5)
    assert (first.status, first.summary["cases"] < 400) == (0, True)
    total = first.summary["cases"] + 5
    assert cli("fuzz", "--resume", out=first.directory, cases=total).summary["cases"] == total


def test_a_resume_keeps_the_update_and_the_baseline_from_any_directory(cli, planted, monkeypatch):
    options = {"target": planted("never-suspended"), "baseline": "known.toml"}
    assert cli("fuzz", "--update-baseline", seed=2, cases=1, out="run", **options).status == 0
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert cli("fuzz", "--resume", out="../run", cases=112).status == 0
    assert "cr_suspended" in Path("../known.toml").read_text()
    assert list(Path().iterdir()) == []


def test_a_killed_resume_leaves_no_file_that_says_it_passed(cli, processes):
    assert cli("fuzz", target="cpython", cases=8, out="run").status == 0
    with processes.start("-m", "yieldcheck", "fuzz", "--resume", "--out=run", "--time=600") as run:
        processes.wait_until(lambda: read_summary()["cases"] > 8)
        run.kill()
    assert not any(
        "Passed" in Path("run", name).read_text() for name in ("index.html", "summary.md")
    )
    assert "<error" in Path("run/junit.xml").read_text()


def test_a_run_of_the_first_release_opens_but_is_not_resumed(cli):
    shutil.copytree(Path(__file__).parent / "format-1" / "run", "run")
    outcome = cli("report", "run")
    assert (outcome.status, outcome.summary["cases"]) == (1, 400)
    outcome = cli("fuzz", "--resume", out="run")
    assert (outcome.status, "another grammar" in outcome.output) == (2, True)


def test_a_terminal_shows_progress_and_gets_its_cursor_back(processes):
    ours, theirs = pty.openpty()
    arguments = ["-m", "yieldcheck", "fuzz", "--target=cpython", "--time=60", "--jobs=1"]
    with processes.start(
        *arguments, stdout=theirs, stderr=theirs, env={"TERM": "xterm"}
    ) as process:
        os.close(theirs)
        shown = b""
        while not re.search(rb"\d\d\d cases, [\d,]+/s, 0 new", shown):
            shown += os.read(ours, 4096)
        process.send_signal(signal.SIGINT)
        with suppress(OSError):
            while more := os.read(ours, 4096):
                shown += more
    os.close(ours)
    assert process.returncode == 130
    assert shown.rindex(b"\x1b[?25l") < shown.rindex(b"\x1b[?25h") < shown.index(b"--resume")
