"""Every sequence of three operations, on bodies that survive most of them."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from yieldcheck.corpus.entry import Entry
from yieldcheck.corpus.tables import (
    ASYNC_GENERATOR,
    AWAITABLE_STEPS,
    COROUTINE,
    GENERATOR,
    Dialect,
    Kind,
    normalize_source,
    wrap_in_caller,
)
from yieldcheck.model.case import Case

LENGTH = 3


class Subject(NamedTuple):
    name: str
    kind: Kind
    definitions: str
    operations: dict[str, str]
    setup: str = "g0 = make(body())\n"


def _write_catching_loop(kind: Kind, name: str) -> str:
    """Suspends in turn in a try block and in its handler, whatever is thrown in."""
    return normalize_source(f"""
        {kind.define} {name}():
            for turn in (1, 2):
                try:
                    log("got", ({kind.suspend.format("turn")}))
                    handling(sys.exc_info())
                except BaseException as error:
                    caught(error)
                    log("handler", ({kind.suspend.format(3)}))
                    handling(sys.exc_info())
            {kind.returns}
    """)


def _write_delegator(kind: Kind, delegation: str) -> str:
    """Delegates to its argument from inside a handler, then cleans up across a suspension."""
    return _write_catching_loop(kind, "inner") + normalize_source(f"""
        {kind.define} body(delegate):
            try:
                raise ValueError(5)
            except ValueError:
                log("result", ({delegation} delegate))
            finally:
                handling(sys.exc_info())
                {kind.suspend.format(4)}
    """)


_AWAITING_CLEANUP = """
    async def body():
        try:
            log("got", (yield 1))
            log("awaited", (await Pause(2)))
            log("got", (yield 3))
        finally:
            handling(sys.exc_info())
            log("cleaned", (await Pause(4)))
"""
_WITH_DELEGATE = "g1 = make(inner())\ng0 = make(body(g1))\n"


def _list_subjects() -> Iterator[Subject]:
    for kind in (GENERATOR, COROUTINE, ASYNC_GENERATOR):
        operations = _select_operations(
            kind.operations, "next send throw throw_exit throw_stop close"
        )
        operations["next_handling"] = wrap_in_caller("handling", kind.operations["next"])
        if kind is COROUTINE:  # it shares most of a generator's paths
            operations = _select_operations(operations, "send throw close next_handling")
        yield Subject("survivor", kind, _write_catching_loop(kind, "body"), operations)
    for kind, delegation in ((GENERATOR, "yield from"), (COROUTINE, "await")):
        outer = _select_operations(kind.operations, "send throw close")
        inner = {f"inner_{name}": text.replace("g0", "g1") for name, text in outer.items()}
        yield Subject(
            "shared", kind, _write_delegator(kind, delegation), outer | inner, _WITH_DELEGATE
        )
    fresh = _select_operations(ASYNC_GENERATOR.operations, "next throw close")
    current = {f"op_{name}": AWAITABLE_STEPS[name] for name in ("send", "throw", "close")}
    yield Subject("awaiting", ASYNC_GENERATOR, normalize_source(_AWAITING_CLEANUP), fresh | current)


def _select_operations(operations: dict[str, str], names: str) -> dict[str, str]:
    return {name: operations[name] for name in names.split()}


def build_entries(features: frozenset[str]) -> Iterator[Entry]:
    dialect = Dialect(features)
    for name, kind, definitions, operations, setup in _list_subjects():
        topic = f"tables/{kind.name}"
        program = dialect.write_program(definitions)
        start = setup + kind.operations["next"]
        for history in product(operations, repeat=LENGTH):
            steps = "".join(operations[operation] for operation in history)
            yield Entry(
                name=f"{topic}/history-{name}-{'-'.join(history)}",
                topic=topic,
                case=Case(
                    program, dialect.adapt(start + steps + dialect.write_look(kind, frame=True))
                ),
                needs=kind.needs,
                rule=f"What {', then '.join(history)} do once it has started (body: {name}).",
                source=kind.source,
                path=__file__,
            )
