import subprocess
import sys

import pytest
from hypothesis import Phase, given, settings

from yieldcheck.api import Case, Pair, YieldcheckError, compare
from yieldcheck.strategies import cases

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=30, phases=[Phase.generate]
)


@pytest.fixture(scope="module")
def faulty_pair(planted):
    with Pair("cpython", planted("zero-result")) as pair:
        yield pair


def test_a_users_test_passes_on_sides_that_agree():
    with Pair("cpython", "cpython") as pair:
        traces = set()

        @seeded
        @given(cases(pair))
        def sides_agree(case):
            comparison = compare(pair, case)
            comparison.assert_agrees()
            traces.add(comparison.oracle_trace)

        sides_agree()
        assert len(traces) > 10
        assert compare(pair, "print(1)").reproducer() is None


def test_a_users_test_fails_readably_and_gives_a_reproducer(faulty_pair):
    comparisons = []

    @settings(seeded, max_examples=300)
    @given(cases(faulty_pair))
    def sides_agree(case):
        comparisons.append(compare(faulty_pair, case))
        comparisons[-1].assert_agrees()

    with pytest.raises(AssertionError, match=r"planted 1\.0\.0 differs from cpython") as failure:
        sides_agree()
    last = comparisons[-1]
    assert last.case.source in str(failure.value)
    assert f"\n+{last.differences[0].actual}" in str(failure.value)
    script = last.reproducer()
    assert faulty_pair.oracle.run_source(script).text != faulty_pair.target.run_source(script).text


def test_a_script_is_judged_by_what_it_prints(faulty_pair):
    comparison = compare(faulty_pair, "def body():\n    print((yield from []))\nlist(body())\n")
    assert not comparison.agrees
    assert (comparison.oracle_trace, comparison.target_trace) == ("output None", "output 0")


@pytest.mark.parametrize("case", ["def (", Case("import os\n", "os.abort()\n")])
def test_failing_on_both_sides_is_no_agreement(faulty_pair, case):
    with pytest.raises(YieldcheckError, match="runs on neither side"):
        compare(faulty_pair, case)


@pytest.mark.parametrize(
    ("module", "unexpected"), [("yieldcheck", "yieldcheck."), ("yieldcheck.api", "hypothesis")]
)
def test_imports_stay_light(module, unexpected):
    code = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert module in loaded
    assert [name for name in loaded if name.startswith(unexpected)] == []
