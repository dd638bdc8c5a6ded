"""The shipped corpus: well-formed, wide, and runnable on the host."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from yieldcheck.compare.operations import find_operations
from yieldcheck.corpus import DATA, TOPICS, load
from yieldcheck.model.aspects import observable
from yieldcheck.model.case import Case
from yieldcheck.model.features import FEATURES, SAME_CPYTHON
from yieldcheck.sides.registry import open_side

EVERYTHING = frozenset({*FEATURES, SAME_CPYTHON})
BARE = frozenset({"generators", "coroutines"})
ENTRIES = load(EVERYTHING)
WRITTEN = [entry for entry in ENTRIES if entry.topic in TOPICS]
TABLES = [entry for entry in ENTRIES if entry.topic.startswith("tables/")]
FUZZED = [entry for entry in ENTRIES if entry.topic.startswith("fuzzed/")]

# A misspelt name in a table would be caught by `step` and recorded like any other exception.
FAILURE = re.compile(
    r"^(uncaught|refused|crash|hang)| fails with |^raises (NameError|UnboundLocalError)",
    re.MULTILINE,
)


@pytest.fixture(scope="module")
def host():
    with open_side("cpython") as side:
        side.observe(observable(side.features | {SAME_CPYTHON}))
        yield side


def test_size():
    assert len(WRITTEN) >= 330
    assert len(ENTRIES) > 5000
    assert len({entry.case.program for entry in TABLES}) <= 200


def test_no_two_entries_are_alike():
    assert len({entry.name for entry in ENTRIES}) == len(ENTRIES)
    assert len({entry.case for entry in ENTRIES}) == len(ENTRIES)
    assert len({entry.rule for entry in WRITTEN}) == len(WRITTEN)


def test_every_directory_is_a_topic_with_cases():
    directories = {path.name for path in DATA.iterdir() if path.is_dir()}
    assert directories - {"known", "fuzzed", "__pycache__"} == set(TOPICS)
    counts = Counter(entry.topic for entry in WRITTEN)
    assert tuple(counts) == TOPICS
    assert min(counts.values()) >= 10


def test_written_cases_have_full_headers():
    for entry in WRITTEN:
        assert entry.case.source.startswith("# Rule: "), entry.name
        assert entry.rule.endswith("."), entry.name
        for source in entry.source.split("; "):
            assert re.match(r"PEP \d+$|(Language reference|Library manual), .", source), entry.name
        assert re.search(r"^# Needs: \S", entry.case.source, re.MULTILINE), entry.name


def test_written_cases_print_the_same_each_time(host):
    entries = [entry for entry in WRITTEN if entry.needs <= host.features | {SAME_CPYTHON}]
    assert len(entries) >= len(WRITTEN) - 10
    cases = [entry.case for entry in entries]
    backwards = host.run(cases[::-1])[::-1]
    for entry, trace, again in zip(entries, host.run(cases), backwards, strict=True):
        assert trace.startswith("output "), entry.name
        assert not FAILURE.search(trace), (entry.name, trace)
        assert "0x" not in trace, entry.name
        assert trace == again, entry.name


@pytest.mark.parametrize("features", [EVERYTHING, BARE], ids=["everything", "bare"])
def test_table_cases_run(host, features):
    entries = [entry for entry in load(features) if entry.topic.startswith("tables/")]
    traces = host.run([entry.case for entry in entries])
    for entry, trace in zip(entries, traces, strict=True):
        assert trace, entry.name
        assert not FAILURE.search(trace), (entry.name, trace)
    # Tables that mostly repeated one behaviour would be large without being wide.
    assert len(set(traces)) > 2000


def test_what_campaigns_added_runs(host):
    assert {entry.case.probed for entry in FUZZED} == {True, False}
    for entry, trace in zip(FUZZED, host.run([entry.case for entry in FUZZED]), strict=True):
        assert trace and not trace.startswith(("refused", "crash", "hang")), entry.name
        assert "uncaught " not in trace, entry.name


def test_table_cases_reach_the_state_in_their_name(host):
    expected = {
        "created": "created",
        "suspended": "suspended",
        "delegating": "delegating",
        "delegate_ending": "delegating",
        **dict.fromkeys(("returned", "failed", "closed", "failed_unstarted"), "finished"),
    }
    checked = []
    for entry in TABLES:
        state, operation = entry.name.rpartition("/")[2].split("-")[:2]
        if entry.topic == "tables/generator" and operation == "send" and state in expected:
            checked.append((entry.name, expected[state], entry.case))
    assert len(checked) > 100
    operations = find_operations(host, [case for _, _, case in checked])
    for (name, state, _), applied in zip(checked, operations, strict=True):
        assert next(each.state for each in applied if each.name == "send") == state, name


def test_names_and_needs_do_not_depend_on_features():
    assert [(e.name, e.needs) for e in load(BARE)] == [(e.name, e.needs) for e in ENTRIES]


def test_tables_use_only_what_the_pair_has():
    for entry in load(BARE)[len(WRITTEN) : -len(FUZZED)]:
        source = entry.case.source
        assert "_frame" not in source and "exc_info" not in source, entry.name
        assert source.count("def __await__") == source.count("__iter__ = __await__"), entry.name
        assert not re.search(r"(?<!def )(?<!keep\()\b(body|inner)\(", source), entry.name
    assert not any("keep(" in entry.case.source for entry in TABLES)


def test_table_cases_split_where_the_reducer_expects():
    for entry in TABLES:
        assert Case.split(entry.case.source) == entry.case, entry.name


def test_cases_of_one_program_are_adjacent():
    programs = [entry.case.program for entry in TABLES]
    changes = sum(a != b for a, b in pairwise(programs))
    assert changes == len(set(programs)) - 1
