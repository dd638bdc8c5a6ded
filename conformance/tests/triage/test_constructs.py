import re
from textwrap import indent

import pytest

from yieldcheck.compare.constructs import (
    CONSTRUCTS,
    extract_constructs,
    find_constructs,
    parse_source,
)
from yieldcheck.grammar.cases import grammar_for


def extract_from_body(body):
    helpers = "class Pause: pass\nclass Stop(StopIteration): pass\nasync def other(): pass\n"
    keyword = "async def" if "await" in body else "def"
    return extract_constructs(f"{helpers}{keyword} function():\n{indent(body, '    ')}\n")


@pytest.mark.parametrize(
    ("name", "example", "counterexample"),
    [
        ("yield-from-result", "x = yield from a", "yield from a"),
        ("return-in-finally", "try: pass\nfinally: return", "try: return\nfinally: pass"),
        ("yield-in-finally", "try: pass\nfinally: yield", "try: pass\nfinally: lambda: (yield)"),
        ("dead-yield", "if 0: yield", "if 0: pass\nelse: yield"),
        ("dead-yield", "if not (): pass\nelse: yield", "if not a: pass\nelse: yield"),
        ("dead-yield", "(a or 1) or (yield)", "(a or 1) and (yield)"),
        ("dead-yield", "(1 - (not 0)) and (yield)", "(2 - (not 0)) and (yield)"),
        ("yield-in-dict-display", "{1: [(yield)]}", "yield {1: 2}"),
        ("yield-in-f-string", "f'{(yield)}'", "yield f'{a}'"),
        ("bare-raise", "raise", "raise a"),
        ("throw-arguments", "a.throw(b, c)", "a.throw(b)"),
        ("throw-arguments", 'step(a, "throw", b, c)', 'step(a, "throw", b)'),
        ("wrong-argument-count", 'step(a, "send")', "a.send(*b)"),
        ("await-custom-awaitable", "await keep(Pause())", "await other()"),
        ("async-generator", "await a\nyield", "await a\ndef inner(): yield"),
        ("throw-stopiteration", "a.throw(Stop(1))", "a.throw(KeyError(Stop))"),
        ("throw-non-exception", "a.throw(Pause())", "a.throw(Stop)"),
        ("stopiteration-subclass", "raise Stop", "raise StopIteration"),
        ("return-value-in-handler", "with a: yield\nreturn 1", "yield\nreturn 1"),
        ("comprehension-over-instance", "[a for a in Pause()]", "[a for a in iter([1])]"),
        ("star-in-tuple", "a = (*b, 1)", "a = [*b, 1]"),
        ("star-in-list-or-set", "a = [*b, 1]", "a(*b, 1)"),
        ("iter-sentinel", "iter(a, None)", "iter(a)"),
        ("class-keywords", "class A(metaclass=b): pass", "class A(b): pass"),
        ("inspect-locals", "inspect.getgeneratorlocals(a)", "inspect.getgeneratorstate(a)"),
        ("throw-stopiteration", "pend_then_next(a, Stop)", "pend_then_next(a, KeyError)"),
        ("incomplete-manager", "with Pause(): pass", "with other(): Pause()"),
        ("generator-context-manager", "contextlib.contextmanager(a)", "contextlib.closing(a)"),
        ("call-in-map-function", "map(lambda a: next(a), b)", "map(lambda a: a, b())"),
        ("type-comparison", "type(a) is b", "a is b"),
        ("private-name", "a.__b", "a.__b__"),
        ("yield-from", "yield from a", "'yield from a'  # yield from a"),
    ],
)
def test_a_construct_is_told_from_its_near_miss(name, example, counterexample):
    assert name in extract_from_body(example)
    assert name not in extract_from_body(counterexample)


def test_an_occurrence_comes_with_its_innermost_statement():
    tree = parse_source("def gen():\n    for a in (yield):\n        if a:\n            raise\n")
    lines = {name: statement.lineno for name, statement in find_constructs(tree)}
    assert (lines["generator"], lines["yield"], lines["bare-raise"]) == (1, 2, 4)


def test_renaming_variables_changes_no_construct(cpython):
    for case in grammar_for(cpython.features).seeded(1, range(0, 1600, 16)):
        renamed = re.sub(r"(?<![.\w])([A-Za-z]+\d|op|kept|error)\b", r"my_\1", case.source)
        assert extract_constructs(renamed) == extract_constructs(case.source) <= CONSTRUCTS.keys()
