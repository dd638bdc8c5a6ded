"""Two runs of one target: a finding is new or fixed only if the other run passed its case."""

import json
from dataclasses import replace

import pytest

from yieldcheck.model.run import CaseResult
from yieldcheck.model.side_info import SideInfo

REBUILT = SideInfo("build/micropython", "1.30.0", "micropython", "3.4.0")


@pytest.fixture
def compare(run_report, output_directory):
    """Returns the exit status and the groups of `changes` that are not empty."""

    def compare_runs(earlier, later):
        status = run_report(earlier, replace(later, target=REBUILT))
        changes = json.loads((output_directory / "summary.json").read_text())["changes"]
        return status, {change: ids for change, ids in changes.items() if ids}

    return compare_runs


@pytest.fixture
def make_fuzz(make_run, make_finding):
    def make(divergent_cases, **fields):
        findings = [make_finding(finding_id) for finding_id in divergent_cases if finding_id]
        diverged = sum(map(len, divergent_cases.values()))
        return make_run(*findings, divergent_cases=divergent_cases, diverged=diverged, **fields)

    return make


@pytest.fixture
def make_gate(make_run, make_finding):
    """Each keyword is a case, with the id of its finding, "" to pass, or None if it cannot run."""

    def make(**cases):
        verdicts = {"": "passed", None: "unsupported"}
        results = [
            CaseResult(name, "close", verdicts.get(cause, "new"), [cause] if cause else [])
            for name, cause in cases.items()
        ]
        findings = [make_finding(cause) for cause in dict.fromkeys(cases.values()) if cause]
        return make_run(*findings, command="gate", results=results)

    return make


def test_the_same_cases_show_what_is_new_and_fixed(compare, make_fuzz):
    earlier, later = make_fuzz({"a": [1], "b": [2]}), make_fuzz({"b": [2], "c": [3]})
    assert compare(earlier, later) == (1, {"new": ["c"], "fixed": ["a"], "unchanged": ["b"]})


def test_a_case_that_diverges_in_both_under_two_ids_is_neither(compare, make_fuzz):
    changes = {"only_later": ["b"], "only_earlier": ["a"]}
    assert compare(make_fuzz({"a": [1]}), make_fuzz({"b": [1]})) == (1, changes)


@pytest.mark.parametrize(
    "fields",
    [
        {"case_set": "other features"},
        {"seed": 8},
        {"engine": "atheris"},
        {"command": "check"},
        {"cases": 50},
        {"repeat": "yieldcheck fuzz --seed 7 --time 30"},
        {"previous": REBUILT},
    ],
)
@pytest.mark.parametrize("later_cases", [{}, {"b": [2]}])
def test_a_case_that_did_not_run_is_not_fixed(compare, make_fuzz, fields, later_cases):
    _, changes = compare(make_fuzz({"a": [60]}), make_fuzz(later_cases, **fields))
    assert (changes["only_earlier"], "fixed" in changes) == (["a"], False)


def test_only_a_regression_fails(compare, make_fuzz, output_directory):
    status, _ = compare(make_fuzz({"a": [1], "b": [2]}), make_fuzz({"b": [2]}))
    assert status == 0
    assert 'failures="0"' in (output_directory / "junit.xml").read_text()


def test_a_generated_case_that_regresses_under_an_old_id_fails(compare, make_fuzz):
    assert compare(make_fuzz({"a": [1]}), make_fuzz({"a": [1, 2]})) == (1, {"unchanged": ["a"]})


def test_an_incomplete_later_run_proves_no_fix(compare, make_fuzz):
    later = make_fuzz({}, complete=False)
    assert compare(make_fuzz({"a": [1]}), later) == (2, {"only_earlier": ["a"]})


def test_unreduced_cases_in_the_later_run_fail(compare, make_fuzz):
    later = make_fuzz({"a": [1], "": [2]}, unreduced=1)
    assert compare(make_fuzz({"a": [1]}), later) == (1, {"unchanged": ["a"]})


def test_gates_are_compared_by_case_name(compare, make_gate):
    earlier = make_gate(first="a", second="", third=None, fourth="d")
    later = make_gate(first="", second="b", third="c", fourth=None)
    changes = {"new": ["b"], "fixed": ["a"], "only_later": ["c"], "only_earlier": ["d"]}
    assert compare(earlier, later) == (1, changes)


@pytest.mark.parametrize(("second_cause", "status"), [("", 1), ("a", 0)])
def test_a_case_that_regresses_under_an_old_id_fails(compare, make_gate, second_cause, status):
    earlier, later = make_gate(first="a", second=second_cause), make_gate(first="a", second="a")
    assert compare(earlier, later) == (status, {"unchanged": ["a"]})


def test_an_edited_script_is_another_case(compare, make_run, make_finding):
    diverging, passing = CaseResult("s.py", "", "new", ["a"]), CaseResult("s.py", "", "passed")
    earlier = make_run(make_finding("a"), command="check", results=[diverging])
    later = make_run(command="check", results=[replace(passing, source="edited = 1\n")])
    assert compare(earlier, later) == (0, {"only_earlier": ["a"]})


def test_a_feature_that_the_later_build_has_is_fixed(compare, make_run, make_finding):
    earlier = make_run(make_finding("a", kind="missing", feature="match"), unsupported=["match"])
    assert compare(earlier, make_run(case_set="more features")) == (0, {"fixed": ["a"]})
