import pytest

from yieldcheck.grammar.cases import grammar_for
from yieldcheck.model.case import Case
from yieldcheck.reduce import passes
from yieldcheck.reduce.edits import Source
from yieldcheck.reduce.reducer import Reducer
from yieldcheck.reduce.renaming import normalize_names
from yieldcheck.reduce.scheduler import Scheduler, request_traces
from yieldcheck.reduce.slicing import slice_case
from yieldcheck.sides.pair import Pair


def make_search(side, source, is_interesting, has_time=lambda: True):
    def test(sources):
        traces = yield from request_traces(side, [Case.split(each) for each in sources])
        return list(map(is_interesting, sources, traces, strict=True))

    return Reducer(test, 12, has_time).reduce(source, passes.ALL, passes.RETRIED)


def run_searches(side, searches):
    return Scheduler(Pair.from_sides(side, side, side.features)).run_searches(searches)


def reduce_keeping_event(side, source, event, **options):
    search = make_search(side, source, lambda _, trace: event in trace, **options)
    return run_searches(side, [search])[0]


def list_candidates(text):
    source = Source(text)
    return {source.apply_edits([edit]) for find_edits in passes.ALL for edit in find_edits(source)}


def test_generated_cases_become_short(cpython):
    cases = grammar_for(cpython.features).seeded(3, range(0, 1200, 4))
    traces = dict(zip(cases, cpython.run(cases), strict=True))
    for event in "raises ValueError()", "raises GeneratorExit":
        case = next(case for case, trace in traces.items() if event in trace)
        assert reduce_keeping_event(cpython, case.source, event).count("\n") <= 12


def test_a_slice_has_only_what_the_event_depends_on(cpython):
    source = (
        "def gen():\n    log(1)\n    try:\n        yield 2\n    except KeyError:\n        log(3)\n"
        "    yield 4\n    log(5)\ndef agen():\n    yield 6\n"
        'other = agen()\ng = gen()\nalias = g\nstep(alias, "__next__")\nstep(other, "__next__")\n'
        'step(g, "__next__")\nstep(g, "close")\n'
    )
    (trace,) = cpython.run([Case.split(source)])
    search = slice_case(cpython, source, trace.split("\n").index("gives 4"))
    assert (
        "def gen():\n    yield 2\n    yield 4\n"
        'g = gen()\nalias = g\nstep(alias, "__next__")\nstep(g, "__next__")\n'
    ) in run_searches(cpython, [search])[0]


def test_every_pass_takes_all_of_the_grammars_syntax(cpython):
    for case in grammar_for(cpython.features).seeded(4, range(0, 1000, 53)):
        assert len(list_candidates(case.source)) > 20


def test_searches_share_their_batches(cpython, monkeypatch):
    batches, run = [], cpython.run
    monkeypatch.setattr(cpython, "run", lambda cases, _: batches.append(cases) or run(cases))
    sources = [f"log({number})\nlog(7)\n" for number in (501, 502, 503)]
    searches = [make_search(cpython, each, lambda _, trace: "log 5" in trace) for each in sources]
    assert run_searches(cpython, searches) == ["log(501)\n", "log(502)\n", "log(503)\n"]
    assert {"log(501)\n", "log(502)\n", "log(503)\n"} <= {case.source for case in batches[0]}


def test_a_yield_is_deleted_together_with_its_step(cpython):
    steps = 'step(g0, "__next__")\n' * 3
    source = f"def gen0():\n    yield\n    yield\n    return 7\ng0 = gen0()\n{steps}"
    assert reduce_keeping_event(cpython, source, "StopIteration(7)").count("step(") == 2


def test_reduction_stops_when_time_is_up(cpython):
    source = "log(1)\nlog(2)\n"
    assert reduce_keeping_event(cpython, source, "log 2", has_time=lambda: False) == source
    assert reduce_keeping_event(cpython, source, "log 2") == "log(2)\n"


def test_text_outside_ascii_does_not_shift_edits(cpython):
    assert reduce_keeping_event(cpython, 'log("éé", [3, 4], 25)\n', "éé") == 'log("éé")\n'


def test_no_edit_makes_an_iterator_endless():
    text = (
        "class Source0:\n    def __init__(self):\n        self.items = iter([1, 2])\n"
        "    def __next__(self):\n        log(1)\n        return next(self.items)\n"
    )
    for candidate in filter(lambda each: "__next__" in each, list_candidates(text)):
        assert candidate.endswith(("return next(self.items)\n", "raise StopIteration\n"))


@pytest.mark.parametrize(
    "source",
    [
        'async def work():\n    pass\njob = work()\nstep(job, "throw", KeyError())\n',
        "async def stream():\n    yield\nrows = stream()\nrequest = rows.athrow(KeyError())\n"
        'step(request, "send", None)\n',
    ],
)
def test_what_a_generator_can_show_is_shown_with_one(cpython, source):
    def throws(text, trace):
        return "throw" in text and trace.startswith("raises KeyError()")

    (reduced,) = run_searches(cpython, [make_search(cpython, source, throws)])
    normalized = normalize_names(Source(reduced))
    assert normalized == 'def gen():\n    yield\ng = gen()\nstep(g, "throw", KeyError())\n'


def test_no_reduction_leaves_a_thread_to_race(cpython):
    source = (
        "import threading\ndef elsewhere():\n    log(1)\n"
        "worker = threading.Thread(target=elsewhere)\nworker.start()\nworker.join()\n"
    )
    search = make_search(cpython, source, lambda text, _: "worker.start()" in text)
    assert run_searches(cpython, [search])[0].endswith("worker.start()\nworker.join()\n")
