import shutil
import sqlite3
import sys
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest

from yieldcheck.engines import atheris_engine, hypothesis_engine, kept_inputs
from yieldcheck.engines.guide import Guide, convert_to_counters
from yieldcheck.engines.kept_inputs import KeptInputs
from yieldcheck.engines.unit import Unit, run_unit
from yieldcheck.grammar.cases import grammar_for
from yieldcheck.model.case import Case
from yieldcheck.verdict.exclusions import Exclusions
from yieldcheck.verdict.generated import compare_batch
from yieldcheck.verdict.run_sides import SideNames, Sides

needs_atheris = pytest.mark.skipif(not find_spec("atheris"), reason="it has no wheel here")
guided = pytest.mark.parametrize(
    "engine", [pytest.param("atheris", marks=needs_atheris), "hypothesis"]
)


FORMAT_1 = Path(__file__).parent / "format-1" / "fuzz-corpus"


def explore(engine, target, seed, cases, corpus):
    with closing(Sides(SideNames("cpython", target))) as sides:
        compare = partial(compare_batch, sides, exclusions=Exclusions.collect([]))
        return run_unit(sides.pair, Unit(engine, seed, 0, cases, (1, 1), str(corpus)), compare)


def load_kept_inputs(corpus):
    (path,) = corpus.glob("atheris-1/*.sqlite")
    return KeptInputs(path).load()


def list_examples(corpus):
    """Hypothesis also keeps a directory that lists the keys."""
    files = [path for path in corpus.glob("hypothesis-1/*/*/*") if path.stat().st_size > 100]
    return {path.name for path in files}


@guided
def test_a_run_is_exact_quiet_and_tidy(engine, processes, tmp_path):
    home = tmp_path / "home"
    run = processes.start(
        *f"-m yieldcheck fuzz --engine {engine} --target cpython --cases 451 --jobs 2".split(),
        *["--out", "run"],
        env={"XDG_CACHE_HOME": str(home)},
    )
    output = run.communicate()[0]
    assert run.returncode == 0, output
    assert "451 cases compared" in output or "proved nothing" in output
    assert "INFO:" not in output and "WARNING:" not in output
    assert {path.name for path in tmp_path.iterdir()} == {"home", "run", "scratch"}
    assert (home / "yieldcheck" / "fuzz" / f"{engine}-1").is_dir()
    processes.wait_until(lambda: not processes.list_alive())
    assert list(processes.scratch.iterdir()) == []


@guided
@pytest.mark.slow
def test_a_run_goes_on_after_a_crash_and_a_finding(engine, cli, planted, tmp_path):
    options = {"fuzz-corpus": tmp_path / "my córpus"}
    target = planted("crash,throw-finished")
    outcome = cli("fuzz", engine=engine, target=target, seed=1, cases=403, **options)
    assert outcome.status == 1, outcome.output
    assert outcome.summary["cases"] == 403
    assert {"crash", "semantics"} <= {finding["kind"] for finding in outcome.list_findings("new")}
    assert "--fuzz-corpus" in outcome.summary["repeat"]


@needs_atheris
def test_the_corpus_carries_coverage_to_the_next_run(tmp_path):
    def run_for_coverage(cases, corpus):
        return explore("atheris", "cpython", 1, cases, corpus).coverage

    first = run_for_coverage(400, tmp_path / "kept")
    assert len(load_kept_inputs(tmp_path / "kept")) > 20
    assert (
        run_for_coverage(4, tmp_path / "kept") >= first > 4 * run_for_coverage(4, tmp_path / "new")
    )


@needs_atheris
def test_libfuzzer_follows_the_counters(tmp_path, monkeypatch):
    """Only one input ever covers anything, so its near relations must come back long after."""
    inputs, next_input = [], atheris_engine.Explorer._read_input
    covering = []

    def noted(explorer):
        inputs.append(next_input(explorer))
        return inputs[-1]

    def measure_coverage(guide, cases):
        coverage = [bytes(guide.size)] * len(cases)
        if not covering:
            covering.append(inputs[-1])
            coverage[-1] = bytes([1] * 50).ljust(guide.size, b"\0")
        return coverage

    monkeypatch.setattr(atheris_engine.Explorer, "_read_input", noted)
    monkeypatch.setattr(Guide, "measure_coverage", measure_coverage)
    with closing(Sides(SideNames("cpython", "cpython"))) as sides:
        unit = Unit("atheris", 1, 0, 1, (1, 1), str(tmp_path))
        explorer = atheris_engine.Explorer(sides.pair, unit)
        explorer.generate_cases(120)
        explorer.generate_cases(2000)
    relations = sum(data[:8] == covering[0][:8] for data in inputs[100:])
    assert relations >= 5


def test_the_guide_tells_situations_apart_and_outlives_a_crash():
    program = "def body():\n    yield\ng = body()\n"
    with closing(Guide()) as guide:
        drivers = "next(g)\n", "__import__('os').abort()\n", "next(g)\n", "g.close()\n"
        once, crash, again, other = guide.measure_coverage([Case(program, d) for d in drivers])
    assert (any(crash), again == once, other == once) == (False, True, False)
    assert set(convert_to_counters(once)) == {0, 1}


def test_the_corpus_is_minimised_and_bounded(tmp_path, monkeypatch):
    kept = KeptInputs(tmp_path / "kept.sqlite")
    kept.add({b"narrow": b"\1\0\0", b"wide": b"\1\1\0", b"other": b"\0\0\2"})
    assert set(kept.load()) == {b"wide", b"other"}
    monkeypatch.setattr(kept_inputs, "MAX_INPUTS", 8)
    kept.add({bytes([bit]): (1 << bit).to_bytes(3) for bit in range(24)})
    with closing(sqlite3.connect(kept.path)) as database:
        stored = [data for (data,) in database.execute("SELECT data FROM inputs")]
    assert len(stored) <= 8
    assert b"wide" in stored


@needs_atheris
def test_a_damaged_corpus_is_named_and_left_alone(cli, tmp_path):
    options = {"engine": "atheris", "target": "cpython", "cases": 8, "fuzz-corpus": tmp_path}
    assert cli("fuzz", **options).status == 0
    (path,) = tmp_path.glob("atheris-1/*.sqlite")
    path.write_text("notes " * 100)
    outcome = cli("fuzz", **options)
    assert outcome.status == 2
    assert "cannot use the fuzz corpus" in outcome.output
    assert path.read_text() == "notes " * 100


def test_hypothesis_saves_replays_and_forgets(wrapper, planted, tmp_path, monkeypatch):
    def list_diverging(faults, seed, cases):
        target = wrapper(f'exec {planted(faults)} "$@"')
        changes = explore("hypothesis", target, seed, cases, tmp_path).changes
        return [change.divergence.case for change in changes.values()]

    monkeypatch.setattr(hypothesis_engine, "_SHRINK_STEPS", 20)
    first = list_diverging("throw-finished", 1, 200)
    assert len(list_examples(tmp_path)) == 1
    assert first[0] in list_diverging("throw-finished", 2, 4)
    assert not list_diverging("none", 3, 4)
    assert not list_examples(tmp_path)


@guided
def test_a_corpus_of_the_first_release_seeds_a_run_and_is_kept(engine, tmp_path, monkeypatch):
    shutil.copytree(FORMAT_1, tmp_path / "corpus")
    stored = {
        path: path.read_bytes() for path in (tmp_path / "corpus").rglob("*") if path.is_file()
    }
    inputs = []

    def make_spy(features):
        grammar = grammar_for(features)
        return SimpleNamespace(
            case=lambda data: inputs.append(data) or grammar.case(data),
            family=lambda data, drivers: inputs.append(data) or grammar.family(data, drivers),
        )

    monkeypatch.setattr(f"yieldcheck.engines.{engine}_engine.grammar_for", make_spy)
    explore(engine, "cpython", 1, 120, tmp_path / "corpus")
    if engine == "atheris":
        assert set(KeptInputs(next(FORMAT_1.glob("*/*.sqlite"))).read_inputs()) <= set(inputs)
    else:  # an example is stored in blocks of 16 bytes
        example = max(stored.values(), key=lambda content: 500 < len(content) < 600)
        assert all(inputs[0][start : start + 16] in example for start in range(0, 512, 16))
        assert any(inputs[0])
    assert {path: path.read_bytes() for path in stored} == stored


@pytest.mark.skipif(sys.version_info < (3, 15), reason="Atheris has a build for this Python")
def test_atheris_names_the_python_that_it_needs(cli):
    outcome = cli("fuzz", engine="atheris")
    assert (outcome.status, outcome.output.count("\n")) == (2, 1)
    assert "needs Python 3.14" in outcome.output


def test_bad_requests_are_refused_before_a_run_directory_is_made(cli, tmp_path):
    for options, message in [
        ({"engine": "random", "fuzz-corpus": tmp_path}, "--fuzz-corpus needs --engine"),
        ({"engine": "hypothesis", "fuzz-corpus": sys.executable}, "cannot keep the fuzz corpus"),
    ]:
        outcome = cli("fuzz", **options)
        assert (outcome.status, outcome.directory.exists()) == (2, False)
        assert message in outcome.output
