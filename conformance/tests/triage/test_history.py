"""Faults that no case shows alone."""

import math

import pytest

from yieldcheck.model.case import Case
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.triage.history import diagnose_history

DELEGATING = Case(
    "def gen0():\n    return 2\n    yield\ndef gen1():\n    log((yield from gen0()))\n",
    'step(gen1(), "__next__")\n',
)


def diagnose_batch(pair, cases):
    index, traces = next(each for each in enumerate(pair.run(cases)) if each[1][0] != each[1][1])
    return diagnose_history(pair, cases, index, math.inf, CaseDivergence(cases[index], *traces))


def has_different_outputs(pair, finding):
    return len({side.run_source(finding.source).text for side in pair.sides}) == 2


@pytest.mark.parametrize(("fault", "kind"), [("warm:30", "semantics"), ("aged-crash:30", "crash")])
def test_a_fault_of_an_old_process_reduces_to_a_loop(open_faulty_pair, fault, kind):
    pair = open_faulty_pair(fault)
    finding = diagnose_batch(pair, [DELEGATING] * 40)
    assert (finding.kind, finding.at_fault) == (kind, "target")
    assert "for _ in range(" in finding.source
    assert finding.source.count("\n") <= 15
    assert has_different_outputs(pair, finding)


def test_a_history_reduces_to_the_case_that_did_the_damage(open_faulty_pair):
    pair = open_faulty_pair("poison")
    cases = [Case("", f"log({1000 + number})\n") for number in range(12)]
    finding = diagnose_batch(pair, [*cases[:5], Case("", "assert 77\n"), *cases[5:], DELEGATING])
    assert finding.title == "faulty: a wrong result only after 1 other case in the same process"
    assert "assert 77" in finding.source
    assert "log(10" not in finding.source
    assert has_different_outputs(pair, finding)


@pytest.mark.parametrize("at_fault", ["oracle", "target"])
def test_a_crash_that_does_not_recur_is_flaky(open_faulty_pair, tmp_path, at_fault):
    marker = tmp_path / "has-crashed"
    marker.touch()
    pair = open_faulty_pair(f"crash-once:{marker}", at_fault == "oracle")
    marker.unlink()
    finding = diagnose_batch(pair, [Case("", "log(1001)\n"), DELEGATING])
    assert (finding.kind, finding.at_fault) == ("flaky", at_fault)
    assert finding.id.startswith(f"flaky-{at_fault}-crash-sigabrt-")
    assert "log(1001)" in finding.source
