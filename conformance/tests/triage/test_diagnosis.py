"""From a diverging case to a finding, on a CPython with injected faults."""

import math
import time
from dataclasses import replace

import pytest

from yieldcheck.grammar.cases import grammar_for
from yieldcheck.model.case import Case
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.triage.blame import trim_diagnostic
from yieldcheck.triage.catalog import Catalog
from yieldcheck.triage.diagnosis import diagnose
from yieldcheck.triage.header import strip_header
from yieldcheck.triage.merging import merge_findings
from yieldcheck.triage.scripts import make_script_finding
from yieldcheck.triage.signatures import sign_divergences

DRIVER = 'g0 = gen1()\nfor _ in range(4):\n    step(g0, "__next__")\nstep(g0, "close")\n'
LOST_RESULT = (
    "def gen0():\n    yield 1\n    return 2\n"
    "def gen1(x=0):\n    log(3)\n    for item in [4]:\n        log((yield from gen0()))\n"
) + DRIVER
DICT_DISPLAY = "def gen1():\n    log(1)\n    log({(yield 2): (yield 3)})\n    yield 4\n" + DRIVER
YIELD_IN_FINALLY = (
    "def gen1():\n    log(1)\n    try:\n        yield 2\n    finally:\n        yield 3\n" + DRIVER
)


def find_divergences(pair, cases):
    results = zip(cases, pair.run(cases), strict=True)
    return [CaseDivergence(case, *traces) for case, traces in results if traces[0] != traces[1]]


def diagnose_source(pair, source, deadline=math.inf):
    (diagnosis,) = diagnose(pair, find_divergences(pair, [Case.split(source)]), deadline)
    return diagnosis


def assert_reproduces(pair, finding):
    expected, actual = (side.run_source(finding.source) for side in pair.sides)
    assert (expected.output, expected.ending) != (actual.output, actual.ending)
    assert finding.oracle_output.startswith(expected.output)
    assert finding.target_output.startswith(actual.output)


def test_reduction_drops_a_generator_that_is_not_needed(open_faulty_pair):
    pair = open_faulty_pair("dict-order")
    finding = diagnose_source(pair, DICT_DISPLAY).finding
    assert strip_header(finding.source) == "{print(1): print(2)}\n"
    assert finding.title == "faulty: `{print(1): print(2)}` evaluates its value before its key"
    assert_reproduces(pair, finding)


def test_the_title_names_the_expression_and_not_the_step_that_showed_it(open_faulty_pair):
    pair = open_faulty_pair("no-result")
    diagnosis = diagnose_source(pair, LOST_RESULT)
    assert diagnosis.finding.title == "faulty: `yield from gen1()` gives None, not 2"
    assert (diagnosis.finding.at_fault, diagnosis.is_minimal) == ("target", True)
    assert_reproduces(pair, diagnosis.finding)


def test_generated_cases_of_one_fault_give_one_short_finding(open_faulty_pair):
    pair = open_faulty_pair("no-result")
    divergences = find_divergences(pair, grammar_for(pair.features).seeded(5, range(0, 2400, 12)))
    divergences.sort(key=lambda each: len(each.case.source))
    signatures = sign_divergences(pair, divergences)
    catalog = Catalog()
    for signature, diagnosis in zip(
        signatures, diagnose(pair, divergences[:2], math.inf), strict=False
    ):
        catalog.add(signature, diagnosis)
    (finding,) = merge_findings(catalog.findings.values())
    assert len(divergences) >= 2
    assert strip_header(finding.source).count("\n") <= 12
    assert finding.id == diagnose_source(pair, LOST_RESULT).finding.id
    resumed = Catalog(catalog.findings.values())
    assert all(resumed.match(signature) for signature in signatures[:2])
    assert resumed.match(signatures[0]._replace(needs=frozenset({"yield"}))) is None


def test_a_passed_deadline_still_gives_a_reproducer_that_differs(open_faulty_pair):
    pair = open_faulty_pair("no-result")
    rushed = diagnose_source(pair, LOST_RESULT, time.time() - 1)
    assert not rushed.is_minimal
    assert_reproduces(pair, rushed.finding)
    finished = diagnose_source(pair, LOST_RESULT).finding
    assert [each.id for each in merge_findings([rushed.finding, finished])] == [finished.id]


def test_a_reduction_stops_at_a_cause_that_has_a_reproducer(open_faulty_pair):
    pair = open_faulty_pair("dict-order")
    sources = [DICT_DISPLAY, DICT_DISPLAY.replace("log({", "x = [7]\n    log({")]
    divergences = find_divergences(pair, list(map(Case.split, sources)))
    first, second = diagnose(pair, divergences, math.inf)
    assert first.finding is second.finding
    known = replace(first.finding, id="met-earlier", count=3)
    (diagnosis,) = diagnose(pair, divergences[1:], math.inf, known=[known])
    assert (diagnosis.finding.id, diagnosis.finding.count) == ("met-earlier", 0)


def test_no_reduction_ends_in_an_excluded_case(open_faulty_pair):
    pair = open_faulty_pair("dict-order")
    (diagnosis,) = diagnose(
        pair,
        find_divergences(pair, [Case.split(DICT_DISPLAY)]),
        math.inf,
        find_excluded=lambda cases: {case for case in cases if "yield" not in case.source},
    )
    assert "yield" in diagnosis.case.source
    assert len(diagnosis.case.source) < len(DICT_DISPLAY)


def test_a_case_that_agrees_alone_has_no_diagnosis(open_faulty_pair):
    divergence = CaseDivergence(Case.split(DICT_DISPLAY), "gives 1", "gives 2")
    assert diagnose(open_faulty_pair("no-result"), [divergence], math.inf) == [None]


@pytest.mark.parametrize(
    ("fault", "source", "title"),
    [
        (
            "any-arguments",
            "class Manager0:\n    pass\ndef gen1():\n    log(1)\n    yield Manager0(3)\n" + DRIVER,
            '`Manager(3)` does not raise TypeError ("Manager() takes no arguments")',
        ),
        (
            "rejected-send",
            'def gen1():\n    log(1)\n    yield 2\ng0 = gen1()\nstep(g0, "send", 8)\n'
            'step(g0, "__next__")\n',
            "a rejected send() finishes the generator: resuming it raises StopIteration",
        ),
    ],
)
def test_the_title_names_the_rule_that_is_broken(open_faulty_pair, fault, source, title):
    assert diagnose_source(open_faulty_pair(fault), source).finding.title == f"faulty: {title}"


def test_a_refusal_has_the_diagnostic_with_its_line(open_faulty_pair):
    finding = diagnose_source(open_faulty_pair("refuse"), YIELD_IN_FINALLY).finding
    line = finding.source.split("\n").index("    try:") + 1
    assert finding.kind == "refused"
    assert finding.title == "faulty: refuses valid code: SyntaxError: no yield in finally"
    assert f'File "repro.py", line {line}' in finding.diagnostic
    assert finding.diagnostic.endswith("SyntaxError: no yield in finally")


def test_a_diagnostic_has_none_of_our_frames():
    errors = (
        '  File "/a/yieldcheck/sides/compilers/runner.py", line 9, in run\n    start()\n'
        '  File "/tmp/b/repro.py", line 5, in gen\n    yield\nKeyError: 1'
    )
    assert trim_diagnostic(errors) == '  File "repro.py", line 5, in gen\n    yield\nKeyError: 1'


@pytest.mark.parametrize("at_fault", ["oracle", "target"])
def test_the_side_that_crashes_is_at_fault(open_faulty_pair, at_fault):
    pair = open_faulty_pair("crash", at_fault == "oracle")
    finding = diagnose_source(pair, YIELD_IN_FINALLY).finding
    assert (finding.kind, finding.at_fault) == ("crash", at_fault)
    assert finding.title.startswith("faulty: crash (SIGABRT)")


def test_a_crash_in_the_probe_is_shown_without_the_probe(open_faulty_pair):
    source = "def gen():\n    yield\ng = gen()\nlook_frame(g.gi_frame)\n"
    finding = diagnose_source(open_faulty_pair("frame-crash"), source).finding
    assert "f_generator" in finding.source
    assert strip_header(finding.source).count("\n") <= 5


def test_a_cpython_oracle_is_at_fault_where_the_vm_agrees_with_the_target(
    open_faulty_pair, monkeypatch
):
    pair = open_faulty_pair("no-result", True)
    monkeypatch.setattr(pair.oracle, "info", pair.target.info)
    finding = diagnose_source(pair, LOST_RESULT).finding
    assert finding.at_fault == "oracle"
    assert finding.title == "CPython (oracle): `yield from gen1()` gives None, not 2"


def test_a_scripts_finding_keeps_its_line_numbers(open_faulty_pair):
    source = "import sys\nprint(sys._getframe().f_lineno)"
    name = "a/" * 60 + "script.py"
    finding = make_script_finding(open_faulty_pair("no-result"), name, "", source, ("2\n", "3\n"))
    assert finding.source.startswith(source + "\n# faulty: ...")
    assert finding.title.endswith("script.py prints 3, not 2")
    assert len(finding.title) < 100
