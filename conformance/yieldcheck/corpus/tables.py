"""What the tables share: kinds of generator, operations, callers, and fitting code to a pair.

Table code is written once, for a pair with every feature. `make(call)` marks a call that makes a
generator, and `Dialect.adapt` rewrites the code for the features that the pair really has.
"""

import re
from textwrap import dedent, indent
from typing import NamedTuple

from yieldcheck.corpus.entry import Entry


class Kind(NamedTuple):
    name: str
    needs: frozenset[str]
    source: str
    define: str
    suspend: str
    """The plainest expression that suspends it, given a number to hand out."""
    returns: str
    """The statement that ends it, with a value where one is allowed."""
    frame: str
    operations: dict[str, str]
    """Driver statements that act on g0, by name. Every kind has next, throw and close."""


def _build_steps(subject: str) -> dict[str, str]:
    arguments = {
        "next": '"send", None',
        "send": '"send", 1',
        "throw": '"throw", KeyError(1)',
        "throw_class": '"throw", KeyError',
        "throw_exit": '"throw", GeneratorExit(1)',
        "throw_stop": '"throw", StopIteration(1)',
        "throw_invalid": '"throw", 1',
        "close": '"close"',
    }
    return {name: f"step({subject}, {text})\n" for name, text in arguments.items()}


AWAITABLE_STEPS = _build_steps("op")
"""What can be done to the awaitable that an async generator's method returned."""

ASYNC_CALLS = {
    "next": "g0.__anext__()",
    "send": "g0.asend(1)",
    "throw": "g0.athrow(KeyError(1))",
    "throw_class": "g0.athrow(KeyError)",
    "throw_exit": "g0.athrow(GeneratorExit(1))",
    "throw_stop": "g0.athrow(StopIteration(1))",
    "throw_async_stop": "g0.athrow(StopAsyncIteration(1))",
    "close": "g0.aclose()",
}

GENERATOR = Kind(
    name="generator",
    needs=frozenset({"generators"}),
    source="Language reference, Generator-iterator methods; PEP 342; PEP 380",
    define="def",
    suspend="yield {}",
    returns="return 9",
    frame="gi_frame",
    operations={**_build_steps("g0"), "next": 'step(g0, "__next__")\n'},
)
COROUTINE = Kind(
    name="coroutine",
    needs=frozenset({"coroutines"}),
    source="Language reference, Coroutine Objects; PEP 492",
    define="async def",
    suspend="await Pause({})",
    returns="return 9",
    frame="cr_frame",
    operations=_build_steps("g0"),
)
ASYNC_GENERATOR = Kind(
    name="async-generator",
    needs=frozenset({"async-generators"}),
    source="Language reference, Asynchronous generator-iterator methods; PEP 525",
    define="async def",
    suspend="yield {}",
    returns="return",
    frame="ag_frame",
    operations={
        name: f"op = {call}\n{AWAITABLE_STEPS['next']}" for name, call in ASYNC_CALLS.items()
    },
)

CALLERS = {"idle": "no exception", "handling": "an exception of its own"}
"""What the code that applies an operation is handling at the time."""

HANDLING = "handling(sys.exc_info())\n"

_PAUSE = """
class Pause:
    def __init__(self, value):
        self.value = value
    def __await__(self):
        return (yield self.value)
"""
_SYNTAX_FEATURES = {
    "generator-exit": ("GeneratorExit",),
    "generator-return": ("return 9", "return (yield"),
}
_MAKE = re.compile(r"make\((.*)\)")
_AWAIT_METHOD = re.compile(r"^    def __await__.*\n(?:        .*\n)+", re.MULTILINE)
_HANDLING_LINE = re.compile(rf"^ *{re.escape(HANDLING)}", re.MULTILINE)


def normalize_source(text: str) -> str:
    return dedent(text).lstrip("\n")


def indent_block(statements: str) -> str:
    return indent(statements, "    ")


def wrap_in_caller(caller: str, statements: str) -> str:
    if caller == "idle":
        return statements
    return f"try:\n    raise OSError(7)\nexcept OSError:\n{indent_block(statements + HANDLING)}"


def add_syntax_needs(entry: Entry) -> Entry:
    """`entry`, also needing the basic features that its text uses."""
    source = entry.case.source
    needs = {
        name for name, texts in _SYNTAX_FEATURES.items() if any(text in source for text in texts)
    }
    return entry._replace(needs=entry.needs | needs)


class Dialect:
    """How table code is written for a pair of sides with these features in common."""

    def __init__(self, features: frozenset[str]) -> None:
        self.features = features
        self.finalises_promptly = features >= {"refcounting", "finalisation"}

    def write_program(self, *definitions: str) -> str:
        text = "".join(definitions)
        if "Pause(" in text:
            text = normalize_source(_PAUSE) + text
        if "await-protocol" not in self.features:
            text = _AWAIT_METHOD.sub(r"\g<0>    __iter__ = __await__\n", text)
        return self.adapt("import sys\n" + text)

    def adapt(self, text: str) -> str:
        if "exc-info" not in self.features:
            text = _HANDLING_LINE.sub("", text)
        return _MAKE.sub(r"\1" if self.finalises_promptly else r"keep(\1)", text)

    def write_look(self, kind: Kind, *, frame: bool) -> str:
        """Reading a frame makes its object, which can hide a bug, so some cases never do."""
        if frame and self.features >= {"gi-frame", *["ag-frame"] * (kind is ASYNC_GENERATOR)}:
            return f"look(g0)\nlook_frame(g0.{kind.frame})\n"
        return "look(g0)\n"

    def write_drop(self) -> str:
        return "g0 = None\n" if self.finalises_promptly else 'drop(globals(), "g0")\n'
