"""One operation on a generator: kind x state x operation x block x delegate x caller."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from yieldcheck.corpus.entry import Entry
from yieldcheck.corpus.tables import (
    ASYNC_GENERATOR,
    AWAITABLE_STEPS,
    CALLERS,
    COROUTINE,
    GENERATOR,
    HANDLING,
    Dialect,
    Kind,
    normalize_source,
    wrap_in_caller,
)
from yieldcheck.corpus.tables_bodies import DELEGATES, list_suspension_points, write_definitions
from yieldcheck.model.case import Case

GENEXPR = GENERATOR._replace(name="genexpr", source="Language reference, Generator expressions")
_GENEXPR_BODY = """
    def note(item):
        log("item", item)
        handling(sys.exc_info())
        return item
    def body():
        return (note(item) for item in (1, 8))
"""
_FINALISES = frozenset({"finalisation", "module-gc", "module-weakref"})  # for the probe's `drop`


class Situation(NamedTuple):
    state: str
    setup: str
    """The statements that bring a new g0 to the state."""
    operations: dict[str, str]


def build_entries(features: frozenset[str]) -> Iterator[Entry]:
    dialect = Dialect(features)
    for kind in (GENERATOR, COROUTINE, ASYNC_GENERATOR):
        for block, delegate in list_suspension_points(kind):
            program = dialect.write_program(write_definitions(kind, block, delegate))
            situations = _list_suspended_situations(kind, delegate, dialect)
            # Before the start and after the end, no block or delegate is in play.
            if (block, delegate) == ("plain", "direct"):
                situations += _list_inactive_situations(kind, dialect)
            yield from _build_cases(kind, program, block, delegate, situations, dialect)
    situations = _list_suspended_situations(GENEXPR, "direct", dialect) + _list_inactive_situations(
        GENEXPR, dialect
    )
    program = dialect.write_program(normalize_source(_GENEXPR_BODY))
    yield from _build_cases(GENEXPR, program, "plain", "direct", situations, dialect)


def _list_suspended_situations(kind: Kind, delegate: str, dialect: Dialect) -> list[Situation]:
    resume = kind.operations["next"]
    operations = {**kind.operations, "drop": _write_drop(kind, dialect)}
    if delegate == "direct":
        return [Situation("suspended", resume, operations)]
    if kind is ASYNC_GENERATOR and DELEGATES[kind.name][delegate].awaits:
        concurrent_operations = {
            f"rival_{name}": kind.operations[name] for name in ("next", "throw", "close")
        }
        return [Situation("awaiting", resume, {**AWAITABLE_STEPS, **concurrent_operations})]
    # Late and early differ only for the operations that let the delegate return.
    resumes = {name: operations[name] for name in ("next", "send")}
    return [
        Situation("delegating", resume, operations),
        Situation("delegate_ending", resume * 2, resumes),
    ]


def _list_inactive_situations(kind: Kind, dialect: Dialect) -> list[Situation]:
    resume, throw, close = (kind.operations[name] for name in ("next", "throw", "close"))
    return [
        Situation("created", "", {**kind.operations, "drop": _write_drop(kind, dialect)}),
        Situation("returned", resume * 3, kind.operations),
        Situation("failed", resume + throw, kind.operations),
        Situation("closed", resume + close, kind.operations),
        Situation("failed_unstarted", throw, kind.operations),
        Situation("closed_unstarted", close, kind.operations),
    ]


def _write_drop(kind: Kind, dialect: Dialect) -> str:
    return ("op = None\n" if kind is ASYNC_GENERATOR else "") + dialect.write_drop()


def _build_cases(
    kind: Kind,
    program: str,
    block: str,
    delegate: str,
    situations: list[Situation],
    dialect: Dialect,
) -> Iterator[Entry]:
    topic = f"tables/{kind.name}"
    # Resuming afterwards shows the state that the operation left, from outside any handler.
    follow_up = kind.operations["next"] + kind.operations["close"]
    for state, setup, operations in situations:
        for (operation, statements), caller in product(operations.items(), CALLERS):
            driver = f"g0 = make(body())\n{setup}{wrap_in_caller(caller, statements)}{HANDLING}"
            if operation == "drop":
                driver += 'log("dropped")\n'
            else:
                driver += dialect.write_look(kind, frame=caller == "idle") + follow_up
            yield Entry(
                name=f"{topic}/{state}-{operation}-{block}-{delegate}-{caller}",
                topic=topic,
                case=Case(program, dialect.adapt(driver)),
                needs=kind.needs | _FINALISES if operation == "drop" else kind.needs,
                rule=f"What {operation} does in the state {state} (block: {block}, delegate: "
                f"{delegate}) while the caller handles {CALLERS[caller]}.",
                source=kind.source,
                path=__file__,
            )
