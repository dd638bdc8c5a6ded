import ast
import random
import re
import statistics
import sys
import warnings
from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR

import pytest

from yieldcheck.grammar.cases import RULES, Grammar, get_grammar_digest, grammar_for
from yieldcheck.grammar.switches import SWITCHES
from yieldcheck.model.features import FEATURES, SAME_CPYTHON, SAME_VERSION, SINCE, TRACING
from yieldcheck.model.trace import get_failure
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.standalone import tracing_script

CASES = 1200
HOST_FEATURES = frozenset(
    {SAME_VERSION, *(name for name in FEATURES if SINCE.get(name, (3, 0)) <= sys.version_info)}
)
RESUMABLE = CO_GENERATOR | CO_COROUTINE | CO_ASYNC_GENERATOR
COUNTING = f"""
import sys
resumes = []
def count(frame, event, _):
    if event == "call" and frame.f_code.co_flags & {RESUMABLE}:
        resumes.append(1)
sys.setprofile(count)
"""


@pytest.fixture(scope="module")
def pair():
    with Pair("cpython", "cpython") as pair:
        yield pair


@pytest.fixture(scope="module")
def cases(pair):
    return grammar_for(pair.features - TRACING).seeded(7, range(CASES))


def test_cases_end_and_repeat_exactly(pair, cases):
    traces = pair.run(cases)
    assert all(expected == actual for expected, actual in traces)
    # Old patch releases crash on a rare case; that is their bug, not the grammar's.
    stopped = [trace for trace, _ in traces if get_failure(trace) or "uncaught" in trace]
    assert [trace for trace in stopped if not get_failure(trace).startswith("crash")] == []
    assert len(stopped) < CASES / 200


def test_cases_resume_generators_often(pair, cases):
    ending = "sys.setprofile(None)\nlog(len(resumes))\n"
    counted = [case._replace(driver=COUNTING + case.driver + ending) for case in cases]
    traces = [trace for trace in pair.oracle.run(counted) if not get_failure(trace)]
    resumes = [int(trace.rpartition("log ")[2]) for trace in traces]
    assert sum(count >= 2 for count in resumes) >= 0.95 * CASES
    assert statistics.median(resumes) >= 10


def test_cases_differ_in_structure(cases):
    shapes = {tuple(type(node) for node in ast.walk(ast.parse(case.source))) for case in cases}
    assert len(shapes) >= 0.9 * CASES


def test_a_case_depends_on_its_seed_and_number_alone(pair, cases):
    grammar = Grammar(pair.features - TRACING)
    assert grammar.seeded(7, [5, 6, 901]) == [cases[5], cases[6], cases[901]]
    assert grammar.seeded(8, [5]) != [cases[5]]


def test_any_bytes_give_valid_python_whatever_is_lacking():
    source = random.Random(1)
    for _ in range(20):
        lacking = source.sample(sorted(HOST_FEATURES), source.randrange(12))
        grammar = Grammar(HOST_FEATURES.difference(lacking))
        inputs = [source.randbytes(source.randrange(600)) for _ in range(30)]
        for data in [b"", b"\xff" * 600, *inputs]:
            with warnings.catch_warnings(action="ignore"):
                assert compile(grammar.case(data).source, "case", "exec")


def test_what_a_side_lacks_is_left_out():
    source = "".join(
        case.source for case in Grammar(frozenset({"generators"})).seeded(1, range(400))
    )
    for word in (
        "async ",
        "gi_frame",
        "__del__",
        "exc_info",
        ":=",
        "except*",
        "import gc",
        "nonlocal",
        "GeneratorExit",
        "compile(",
        "settrace",
    ):
        assert word not in source
    assert "keep(" in source


def test_every_symbol_is_used():
    templates = "".join(rule.template for rules in RULES.values() for rule in rules)
    unused = [
        name for name in RULES if f"<{name}>" not in templates and f"<{name} " not in templates
    ]
    assert sorted(unused) == ["driver", "program"]


def test_a_standalone_script_prints_the_same_flow(pair, cases):
    def flow(lines):
        return [line for line in lines if line.startswith(("log", "gives", "raises"))]

    for case, trace in zip(cases[:60:4], pair.oracle.run(cases[:60:4]), strict=True):
        script = tracing_script(case.source, pair.aspects) + "record = len\n"
        assert "yieldcheck" not in script
        assert flow(pair.oracle.run_source(script).output.split("\n")) == flow(trace.split("\n"))


@pytest.mark.parametrize(
    ("unpromised", "beside_it"),
    [(r"\*y = Source", r"\*y = (keep\()?gen"), (r"for item in\n", r"yield from\n")],
)
def test_what_only_cpython_promises_is_asked_of_it_alone(unpromised, beside_it):
    def programs(features):
        return "".join(
            case.program
            for case in Grammar(
                features, frozenset({"consumers", "sources", "layouts", "genexprs"})
            ).seeded(1, range(1600), 1)
        )

    others = programs(frozenset(FEATURES))
    assert re.search(unpromised, programs(frozenset({*FEATURES, SAME_CPYTHON})))
    assert not re.search(unpromised, others)
    assert re.search(beside_it, others)


@pytest.mark.parametrize("switch", list(SWITCHES)[list(SWITCHES).index("pairs") :])
def test_each_part_of_the_wider_surface_ends_and_repeats(pair, switch):
    features = (
        pair.features | {"compiled", "free-threading"}
        if switch in ("annotations", "relays", "races")
        else pair.features
    )
    # A write to `f_locals` with a hostile key can crash CPython.
    cases = Grammar(features - {"frame-locals-proxy"}, frozenset({switch})).seeded(2, range(96))
    for case, (expected, actual) in zip(cases, pair.run(cases), strict=True):
        if not get_failure(expected).startswith("crash"):
            assert expected == actual, case.source
            assert not re.search("^(uncaught|refused|hang)", expected, re.MULTILINE), case.source
            assert (
                switch != "races"
                or "def contended" not in case.program
                or "log True []" in expected
            )


def test_a_switch_costs_other_cases_nothing():
    def generate(features):
        return Grammar(features).seeded(3, range(0, 3200, 16))

    pairs = zip(
        generate(HOST_FEATURES), generate(HOST_FEATURES - {"module-contextlib"}), strict=True
    )
    unaffected = [(a, b) for a, b in pairs if "contextlib" not in a.source]
    assert 150 < len(unaffected) < 200
    assert all(a == b for a, b in unaffected)


def test_the_digest_follows_the_rules(monkeypatch):
    digest = get_grammar_digest()
    assert get_grammar_digest.__wrapped__() == digest
    monkeypatch.setitem(RULES, "singleton", RULES["singleton"][::-1])
    assert get_grammar_digest.__wrapped__() != digest


def test_programs_of_a_family_differ_outside_their_definitions():
    family = Grammar(HOST_FEATURES, frozenset({"warm-up"})).seeded(1, range(16))
    hot_loops = {re.search(r"def consume.*?def repeat", case.program, re.S)[0] for case in family}
    assert len(hot_loops) > 1


def test_a_feature_changes_the_share_of_a_switch():
    def count_method_programs(features):
        return sum("class Base" in case.program for case in Grammar(features).seeded(1, numbers))

    numbers = range(0, 3200, 16)
    assert count_method_programs(HOST_FEATURES - {"compiled"}) < 30
    assert count_method_programs(HOST_FEATURES | {"compiled"}) > 45
