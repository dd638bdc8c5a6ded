from dataclasses import replace
from itertools import permutations

import pytest

from yieldcheck.model.run import Finding
from yieldcheck.triage.causes import Cause
from yieldcheck.triage.merging import merge_findings, resolve_canonical_ids

WRONG_ERROR = "flow: raises its error -> raises StopIteration"


def make_finding(symptom, needs, site=""):
    cause = Cause(symptom, frozenset(needs.split()), site)
    finding = Finding(cause.make_finding_id(), "new", cause.kind, "title", 1, "", "", "")
    return replace(finding, symptoms=[str(cause)])


THROW_FINISHED = make_finding(WRONG_ERROR, "throw:finished yield")
ITS_EFFECT = make_finding("flow: log -> gives", "throw:finished yield-from with")


def test_an_effect_is_folded_into_its_cause_in_any_order():
    other = make_finding(WRONG_ERROR, "bare-raise")
    for findings in permutations([THROW_FINISHED, ITS_EFFECT, other]):
        counts = {each.id: each.count for each in merge_findings(findings)}
        assert counts == {THROW_FINISHED.id: 2, other.id: 1}


SKIPPED_FINALLY = make_finding("flow: log -> gives", "close:suspended finally yield-in-try")


@pytest.mark.parametrize(
    "effect",
    [
        make_finding("flow: raises RuntimeError -> gives", "close:suspended yield-in-try with"),
        make_finding("unraisable: some -> none", "release:suspended yield-in-finally"),
    ],
    ids=["another result", "finalisation"],
)
def test_a_wrong_operation_explains_what_is_observed_after_it(effect):
    assert resolve_canonical_ids([effect, SKIPPED_FINALLY])[effect.id] == SKIPPED_FINALLY.id


@pytest.mark.parametrize(
    ("finding", "other"),
    [
        (
            make_finding("flow: log -> nothing", "release:suspended yield-in-try"),
            make_finding("exc_info: some -> none", "close:suspended yield-in-try"),
        ),
        (
            make_finding(
                "flow: gives -> gives",
                "close:suspended return-value yield-in-try",
                "close gives gives",
            ),
            make_finding("flow: log -> gives", "close:suspended yield-from yield-in-try"),
        ),
        (replace(THROW_FINISHED, status="known"), ITS_EFFECT),
        (THROW_FINISHED, replace(ITS_EFFECT, at_fault="oracle")),
        (THROW_FINISHED, make_finding("crash: runs -> crash SIGSEGV", "throw:finished")),
        (make_finding("exc_info: some -> none", "throw:finished"), ITS_EFFECT),
        (make_finding(WRONG_ERROR, "yield-from", "next KeyError runs"), ITS_EFFECT),
    ],
    ids=[
        "finalisation",
        "unmet condition",
        "known",
        "other side",
        "crash",
        "detail",
        "broad cause",
    ],
)
def test_a_finding_does_not_hide_what_it_cannot_explain(finding, other):
    assert resolve_canonical_ids([finding, other])[other.id] == other.id


def test_an_id_ignores_constructs_that_only_make_the_difference_show():
    assert make_finding(WRONG_ERROR, "throw:finished finally for").id == THROW_FINISHED.id
    assert make_finding(WRONG_ERROR, "throw:finished lambda").id != THROW_FINISHED.id


def test_findings_without_a_cause_or_a_case_are_kept():
    missing = Finding("missing-anext", "new", "missing", "title", 0, "", "", "")
    assert merge_findings([missing, THROW_FINISHED]) == [THROW_FINISHED, missing]


def test_the_symptoms_of_release_0_1_0_are_read():
    text = f"{WRONG_ERROR} given throw:finished saying 1a2b3c"
    assert Cause.parse(text).symptom == WRONG_ERROR
    assert "throw:finished" in Cause.parse(text).needs
