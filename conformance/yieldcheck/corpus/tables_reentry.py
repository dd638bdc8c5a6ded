"""An operation on a running generator: kind x what resumed it x operation x depth x caller."""

from collections.abc import Iterator
from itertools import product

from yieldcheck.corpus.entry import Entry
from yieldcheck.corpus.tables import (
    ASYNC_CALLS,
    ASYNC_GENERATOR,
    CALLERS,
    COROUTINE,
    GENERATOR,
    Dialect,
    Kind,
    normalize_source,
    wrap_in_caller,
)
from yieldcheck.model.case import Case

_DELEGATIONS = {GENERATOR.name: "yield from", COROUTINE.name: "await"}


def build_entries(features: frozenset[str]) -> Iterator[Entry]:
    dialect = Dialect(features)
    for kind in (GENERATOR, COROUTINE, ASYNC_GENERATOR):
        topic = f"tables/{kind.name}"
        for depth, text in _write_definitions(kind).items():
            program = dialect.write_program(text)
            for resumer, (operation, action), caller in product(
                ("next", "throw", "close"), _build_actions(kind, dialect).items(), CALLERS
            ):
                driver = (
                    f"g0 = make(body(lambda: {action}))\n{kind.operations['next']}"
                    f"{wrap_in_caller(caller, kind.operations[resumer])}"
                    f"{dialect.write_look(kind, frame=False)}{kind.operations['close']}"
                )
                yield Entry(
                    name=f"{topic}/running_{resumer}-{operation}-finally-{depth}-{caller}",
                    topic=topic,
                    case=Case(program, dialect.adapt(driver)),
                    needs=kind.needs,
                    rule=f"What {operation} does from inside, during {resumer} (delegate: {depth}) "
                    f"while the caller handles {CALLERS[caller]}.",
                    source=kind.source,
                    path=__file__,
                )


def _write_definitions(kind: Kind) -> dict[str, str]:
    """Bodies that call `action` however they are resumed, themselves or through a delegate."""

    def write_body(name: str) -> str:
        return normalize_source(f"""
            {kind.define} {name}(action):
                try:
                    {kind.suspend.format(1)}
                finally:
                    action()
                    handling(sys.exc_info())
                {kind.suspend.format(2)}
        """)

    bodies = {"direct": write_body("body")}
    if kind.name in _DELEGATIONS:
        delegation = f"{_DELEGATIONS[kind.name]} make(inner(action))"
        bodies[kind.name] = f"{write_body('inner')}{kind.define} body(action):\n    {delegation}\n"
    return bodies


def _build_actions(kind: Kind, dialect: Dialect) -> dict[str, str]:
    """Each operation as one expression."""
    if kind is ASYNC_GENERATOR:
        actions = {name: f'step({call}, "send", None)' for name, call in ASYNC_CALLS.items()}
    else:
        actions = {name: statement.strip() for name, statement in kind.operations.items()}
    looks = ", ".join(dialect.write_look(kind, frame=True).splitlines())
    return {**actions, "look": f"[{looks}]"}
