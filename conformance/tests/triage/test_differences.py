"""What is compared, and what is left out. Each mask has a real difference beside it."""

import sys

import pytest

from yieldcheck.compare.differences import find_differences, printed_difference
from yieldcheck.model.aspects import observable
from yieldcheck.model.case import Case
from yieldcheck.model.features import FEATURES, SAME_CPYTHON
from yieldcheck.portable.probe import show
from yieldcheck.sides.pair import Pair


def list_symptoms(oracle, target):
    return [
        each.symptom
        for each in find_differences(oracle.replace(";", "\n"), target.replace(";", "\n"))
    ]


@pytest.mark.parametrize(
    ("oracle", "target", "expected"),
    [
        ("gives 1;log 2", "gives 1;log 2", []),
        ("gives 1", "gives 2", ["flow: gives -> gives"]),
        ("log 1;log 2", "log 2;log 1", ["flow: log -> log"]),
        ("gives 1;log 2", "gives 1", ["flow: log -> nothing"]),
        ("", "output hello", ["flow: nothing -> output"]),
        (
            "raises KeyError(1)",
            "raises StopIteration(None)",
            ["flow: raises its error -> raises StopIteration"],
        ),
        (
            "raises TypeError()",
            "raises TypeError(3)",
            ["flow: raises TypeError -> raises its error"],
        ),
        ("gives 1", "crash SIGSEGV", ["crash: runs -> crash SIGSEGV"]),
        ("hang", "gives 1", ["hang: hang -> runs"]),
        ("cr_running True", "cr_running False", ["gi_running: True -> False"]),
        ("log 1;unraisable KeyError()", "log 1", ["unraisable: some -> none"]),
        ("log 1;exc_info None;log 2", "log 1;log 2", ["flow: log -> log"]),
    ],
)
def test_symptoms(oracle, target, expected):
    assert list_symptoms(oracle, target) == expected


def test_a_wrong_detail_does_not_hide_a_wrong_result():
    found = list_symptoms(
        "gi_running False;gives 1;f_lasti 2;gives 2", "gi_running True;gives 1;f_lasti 4;gives 3"
    )
    assert found == ["gi_running: False -> True", "f_lasti: some -> some", "flow: gives -> gives"]


def test_a_wrong_exception_does_not_hide_the_next_step():
    assert len(list_symptoms("raises KeyError();gives 1", "raises ValueError();log 1")) == 2


def test_a_missing_frame_hides_its_attributes_and_nothing_else():
    found = list_symptoms(
        "gi_frame True;f_lineno 3;gi_running True", "gi_frame False;gi_running False"
    )
    assert found == ["gi_frame: True -> False", "gi_running: True -> False"]


def test_wording_is_left_out_of_an_exception_but_its_values_are_not():
    assert show(TypeError("one wording")) == show(TypeError("another wording"))
    assert (
        len({show(each) for each in (TypeError(1), TypeError(2), TypeError("a"), KeyError(1))}) == 4
    )


def test_internal_type_names_are_left_out_but_a_programs_own_are_not():
    assert show(iter([])) == show(iter(()))
    assert show(type("Token", (), {})()) != show(type("Source", (), {})()) != show(iter([]))


def test_awkward_values_stay_apart():
    values = [
        0,
        False,
        None,
        "",
        (),
        [],
        (1,),
        1,
        [1],
        StopIteration(1),
        StopIteration((1,)),
        StopIteration,
    ]
    assert len({show(value) for value in values}) == len(values)
    cycle = []
    cycle.append(cycle)
    assert "..." in show(cycle)


def test_offsets_and_wording_compare_only_within_one_cpython_version():
    apart = {aspect.name for aspect in observable(set(FEATURES))}
    together = {aspect.name for aspect in observable({*FEATURES, SAME_CPYTHON})}
    assert {"f_lasti", "message"} <= together - apart
    assert {"f_lineno", "__context__"} <= apart


def test_a_running_frames_offset_is_left_out_but_a_suspended_frames_is_not():
    program = "import sys\ndef gen():\n    look_frame(sys._getframe())\n    yield\n"
    with Pair() as pair:
        (trace,) = pair.oracle.run(
            [Case(program, "g0 = gen()\nnext(g0)\nlook_frame(g0.gi_frame)\n")]
        )
    running, suspended = (line[8:] for line in trace.split("\n") if line.startswith("f_lasti"))
    assert suspended.isdigit()
    assert running.isdigit() == (sys.version_info >= (3, 13))


def test_the_probe_keeps_no_recorded_value_alive():
    program = (
        'class Token:\n    def __del__(self):\n        log("del")\ndef gen():\n    yield Token()\n'
    )
    with Pair() as pair:
        (traces,) = pair.run([Case(program, 'g0 = gen()\nstep(g0, "__next__")\nlog("after")\n')])
    assert traces == ("gives <Token>\nlog 'del'\nlog 'after'",) * 2


def test_printed_difference_tells_one_wrong_answer_from_another():
    assert printed_difference("a\nb\n", "a\nc\n") == ["2- b", "2+ c"]
    assert printed_difference("a\nb\n", "a\nd\n") != printed_difference("a\nb\n", "a\nc\n")


def test_a_hook_that_fires_at_another_moment_is_a_difference():
    early = "gives 1\nunraisable KeyError()\ngi_running False"
    late = "gives 1\ngi_running False\nunraisable KeyError()"
    assert [each.symptom for each in find_differences(early, late)] == ["unraisable: some -> none"]
    assert [each.symptom for each in find_differences(late, early)] == ["unraisable: none -> some"]
