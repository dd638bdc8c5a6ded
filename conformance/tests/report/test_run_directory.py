import errno
import json
import shutil
from pathlib import Path

import pytest

from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.run import CaseResult, Sample, Score
from yieldcheck.model.side_info import SideInfo
from yieldcheck.runs.directory import RunDirectory, load_run


def edit_summary(path, edit):
    summary = json.loads((path / "summary.json").read_text())
    edit(summary)
    (path / "summary.json").write_text(json.dumps(summary))


def read_files(path):
    return {file: file.read_bytes() for file in path.rglob("*") if file.is_file()}


def test_a_run_loads_as_it_was_saved(make_run, make_finding, write_run, special_text):
    saved = make_run(
        make_finding(
            title=special_text,
            target_output=special_text,
            source="é = 1\r\n",
            steps={"rows": [[0, 0]]},
        ),
        results=[CaseResult("a", "throw", "known", ["throw-finished-3fa2c1"], source=special_text)],
        score=Score(1, 2, 3),
        previous=SideInfo("old/micropython", "1.19.1", "micropython", "3.4.0"),
        compared_share=0.5,
        divergent_cases={"throw-finished-3fa2c1": [4]},
        timeline=[Sample(0.5, 10, 2, 1)],
        exercised={"next": {"generator created": 4}},
    )
    assert load_run(write_run(saved)) == saved


def test_the_summary_has_the_documented_keys_and_no_large_fields(make_run, make_finding, write_run):
    path = write_run(make_run(make_finding(steps={"rows": []}), unsupported=["match"], seconds=1.5))
    summary = json.loads((path / "summary.json").read_text())
    expected = {"format": 1, "complete": True, "seed": 7, "cases": 100, "seconds": 1.5}
    assert summary.items() >= (expected | {"unsupported": ["match"]}).items()
    assert summary["target"].items() >= {"name": "micropython", "version": "1.29.0"}.items()
    [listed] = summary["findings"]
    assert listed.keys() >= {"id", "status", "kind", "title", "count"}
    assert not listed.keys() & {"steps", "source"}
    assert (path / listed["reproducer"]).read_text() == make_finding().source


def test_a_gate_has_a_score_and_fuzz_has_a_compared_share(make_run, gate_run, write_run):
    gate, fuzz = (
        json.loads((write_run(run) / "summary.json").read_text())
        for run in (gate_run, make_run(compared_share=0.75))
    )
    assert gate["score"] == {"passed": 10, "failed": 30, "not_run": 10}
    assert (fuzz["compared_share"], "score" in fuzz) == (0.75, False)


def test_the_documented_files_and_keys_are_enough_to_load(tmp_path):
    side = {"name": "vm", "version": "3.11.7"}
    listed = {"id": "a", "status": "new", "kind": "hang", "title": "t", "count": 1}
    summary = {"format": 1, "cases": 2, "oracle": side, "target": side, "findings": [listed]}
    (tmp_path / "findings/a").mkdir(parents=True)
    (tmp_path / "findings/a/repro.py").write_text("pass\n")
    (tmp_path / "summary.json").write_text(json.dumps(summary), encoding="utf-8-sig")
    loaded = load_run(tmp_path)
    assert (loaded.target.label, loaded.findings[0].source) == ("vm 3.11.7", "pass\n")


def test_default_directorys_are_new_each_time(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with RunDirectory.create(None, "fuzz") as one, RunDirectory.create(None, "fuzz") as other:
        assert one.path != other.path
        assert one.path.parent == other.path.parent == Path("reports")


def test_nothing_is_overwritten_or_added_to_a_users_directory(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(YieldcheckError, match="never overwritten"):
        RunDirectory.create(tmp_path, "fuzz")
    with pytest.raises(YieldcheckError, match="is a file"):
        RunDirectory.create(tmp_path / "notes.txt", "fuzz")
    with pytest.raises(YieldcheckError, match="Not a directory"):
        RunDirectory.create(tmp_path / "notes.txt" / "run", "fuzz")
    with pytest.raises(YieldcheckError, match="no run to resume"):
        RunDirectory.reopen(tmp_path)
    assert read_files(tmp_path) == {tmp_path / "notes.txt": b"mine"}


def test_two_runs_cannot_share_a_directory(tmp_path, make_run):
    with RunDirectory.create(tmp_path, "fuzz") as directory:
        with pytest.raises(YieldcheckError, match="another run"):
            RunDirectory.create(tmp_path, "fuzz")
        directory.save(make_run())
        with pytest.raises(YieldcheckError, match="another run"):
            RunDirectory.reopen(tmp_path)
    with RunDirectory.reopen(tmp_path) as directory:
        directory.write_atomically("checkpoint.json", "{}")
    assert (tmp_path / "checkpoint.json").read_text() == "{}"


def test_saving_again_writes_only_what_changed(tmp_path, make_run, make_finding):
    current = make_run(make_finding("same"), make_finding("edited"), make_finding("merged"))
    with RunDirectory.create(tmp_path, "fuzz") as directory:
        directory.save(current)
        inode = (tmp_path / "findings/same/repro.py").stat().st_ino
        current.findings.pop()
        current.findings[0].count += 1
        current.findings[1].source = "shorter\n"
        current.findings[1].steps["rows"] = []
        directory.save(current)
    assert load_run(tmp_path) == current
    assert (tmp_path / "findings/same/repro.py").stat().st_ino == inode
    assert not (tmp_path / "findings/merged").exists()


@pytest.mark.parametrize("successful_writes", range(4))
def test_a_full_disk_leaves_the_earlier_state(
    tmp_path, make_run, make_finding, monkeypatch, successful_writes
):
    write_bytes, remaining_writes = Path.write_bytes, iter(range(successful_writes))

    def write_until_full(file, data):
        if next(remaining_writes, None) is None:
            write_bytes(file, data[:5])
            raise OSError(errno.ENOSPC, "No space left on device")
        write_bytes(file, data)

    later = make_run(make_finding("kept", source="shorter\n"), make_finding("added"))
    with RunDirectory.create(tmp_path, "fuzz") as directory:
        directory.save(make_run(make_finding("kept"), make_finding("merged")))
        before = read_files(tmp_path)
        with monkeypatch.context() as patch:
            patch.setattr(Path, "write_bytes", write_until_full)
            with pytest.raises(YieldcheckError, match="No space left"):
                directory.save(later)
        assert read_files(tmp_path) == before
        directory.save(later)
    assert load_run(tmp_path) == later


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda summary: summary.update(format=2), "has format 2"),
        (lambda summary: summary.pop("format"), "missing required field `format`"),
        (
            lambda summary: summary.update(cases="many"),
            r"Expected `int`, got `str` - at `\$.cases`",
        ),
        (lambda summary: summary["findings"][0].update(kind="odd"), "Invalid enum value 'odd'"),
        (lambda summary: summary["findings"][0].pop("title"), "missing required field `title`"),
        (lambda summary: summary["findings"][0].update(id="../.."), "`id` must match"),
        (lambda summary: summary["findings"][0].update(id="/tmp"), "`id` must match"),
        (lambda summary: summary["findings"][0].update(id="gone"), "gone/repro.py: No such file"),
    ],
)
def test_a_wrong_summary_is_refused_with_the_cause(
    make_run, make_finding, write_run, edit, message
):
    path = write_run(make_run(make_finding()))
    edit_summary(path, edit)
    with pytest.raises(YieldcheckError, match=message):
        load_run(path)


def test_a_missing_or_truncated_summary_is_refused(make_run, write_run):
    path = write_run(make_run())
    (path / "summary.json").write_text('{"format": 1, ')
    with pytest.raises(YieldcheckError, match="is not JSON"):
        load_run(path)
    (path / "summary.json").unlink()
    with pytest.raises(YieldcheckError, match="has no summary"):
        load_run(path)
    shutil.rmtree(path)
    with pytest.raises(YieldcheckError, match="no such directory"):
        load_run(path)


def test_a_link_cannot_bring_another_file_into_a_report(
    tmp_path, make_run, make_finding, write_run
):
    path = write_run(make_run(make_finding("a")))
    (tmp_path / "private").write_text("private")
    (path / "findings/a/repro.py").unlink()
    (path / "findings/a/repro.py").symlink_to(tmp_path / "private")
    with pytest.raises(YieldcheckError, match="outside the directory"):
        load_run(path)
