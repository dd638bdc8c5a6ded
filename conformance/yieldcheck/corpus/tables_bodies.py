"""Suspension points: an enclosing block times a delegate."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from yieldcheck.corpus.tables import (
    ASYNC_GENERATOR,
    COROUTINE,
    GENERATOR,
    HANDLING,
    Kind,
    indent_block,
    normalize_source,
)


class Block(NamedTuple):
    """Code round POINT, the suspension under test. AGAIN suspends once more; RETURN returns."""

    text: str
    helper: str = ""
    kinds: tuple[Kind, ...] = (GENERATOR, COROUTINE, ASYNC_GENERATOR)


class Delegate(NamedTuple):
    """What stands at POINT. A helper suspends twice, so that it can be met early and late."""

    point: str
    helper: str = ""
    awaits: bool = False
    """Whether it leaves an async generator's awaitable in flight."""


def _make_except_block(then: str) -> Block:
    return Block(
        f"try:\n    POINT\nexcept BaseException as error:\n    caught(error)\n{indent_block(then)}"
    )


def _make_finally_block(then: str) -> Block:
    return Block(f'try:\n    POINT\nfinally:\n    log("finally")\n{indent_block(HANDLING + then)}')


_MANAGER = """
    class Manager:
        def __init__(self, suppress):
            self.suppress = suppress
        def __enter__(self):
            log("enter")
        def __exit__(self, kind, error, traceback):
            log("exit", kind, error)
            handling(sys.exc_info())
            return self.suppress
"""
_ASYNC_MANAGER = """
    class Manager:
        async def __aenter__(self):
            log("enter")
        async def __aexit__(self, kind, error, traceback):
            log("exit", kind, error)
            handling(sys.exc_info())
"""
_PAUSING_MANAGER = _ASYNC_MANAGER + "            await Pause(6)\n"

BLOCKS = {
    "plain": Block("POINT\n"),
    "loop": Block('for item in (1, 2):\n    POINT\nelse:\n    log("else", item)\n'),
    "except_suspends": _make_except_block("AGAIN\n" + HANDLING),
    "except_returns": _make_except_block("RETURN\n"),
    "except_raises": _make_except_block("raise IndexError(4)\n"),
    "except_reraises": _make_except_block("raise\n"),
    "finally": _make_finally_block(""),
    "finally_suspends": _make_finally_block("AGAIN\n" + HANDLING),
    "inside_except": Block("try:\n    raise ValueError(5)\nexcept ValueError:\n    POINT\n"),
    "inside_finally": Block("try:\n    raise ValueError(5)\nfinally:\n    POINT\n"),
    "inside_return": Block("try:\n    RETURN\nfinally:\n    POINT\n"),
    "with": Block("with Manager(False):\n    POINT\n", _MANAGER),
    "with_suppresses": Block("with Manager(True):\n    POINT\n", _MANAGER),
    "async_with": Block("async with Manager():\n    POINT\n", _ASYNC_MANAGER, (ASYNC_GENERATOR,)),
    "async_with_suspends": Block(
        "async with Manager():\n    POINT\n", _PAUSING_MANAGER, (COROUTINE,)
    ),
}


def _write_inner(kind: Kind, ending: str) -> str:
    return f"""
        {kind.define} inner():
            try:
                log("inner", ({kind.suspend.format(1)}))
                handling(sys.exc_info())
                log("inner", ({kind.suspend.format(2)}))
            except BaseException as error:
                caught(error)
                {ending}
            {kind.returns}
    """


_ITERATOR = """
    class Source:
        def __init__(self):
            self.count = 0
        def __iter__(self):
            return self
        def __next__(self):
            self.count += 1
            log("next", self.count)
            handling(sys.exc_info())
            if self.count > 2:
                raise StopIteration(3)
            return self.count
"""
_FULL_ITERATOR = f"""{_ITERATOR}\
        def send(self, value):
            log("send", value)
            return self.__next__()
        def throw(self, *details):
            log("throw")
            raise StopIteration(4)
        def close(self):
            log("close")
"""
_AWAITABLE_ITERATOR = f"""{_FULL_ITERATOR}\
        def __await__(self):
            return self
"""
_YIELD_FROM_INNER = "got = yield from make(inner())"
_AWAIT_INNER = "got = await make(inner())"

DELEGATES = {
    GENERATOR.name: {
        "direct": Delegate("got = yield 1"),
        "generator": Delegate(_YIELD_FROM_INNER, _write_inner(GENERATOR, "raise")),
        "stubborn": Delegate(_YIELD_FROM_INNER, _write_inner(GENERATOR, "yield 3")),
        "list": Delegate("got = yield from [1, 2]"),
        "iterator": Delegate("got = yield from Source()", _ITERATOR),
        "full_iterator": Delegate("got = yield from Source()", _FULL_ITERATOR),
    },
    COROUTINE.name: {
        "direct": Delegate("got = await Pause(1)"),
        "coroutine": Delegate(_AWAIT_INNER, _write_inner(COROUTINE, "raise")),
        "stubborn": Delegate(_AWAIT_INNER, _write_inner(COROUTINE, "await Pause(3)")),
        "full_iterator": Delegate("got = await Source()", _AWAITABLE_ITERATOR),
    },
    ASYNC_GENERATOR.name: {
        "direct": Delegate("got = yield 1"),
        "coroutine": Delegate(_AWAIT_INNER, _write_inner(COROUTINE, "raise"), awaits=True),
        "async_for": Delegate(
            "async for got in make(inner()):\n    yield got", _write_inner(ASYNC_GENERATOR, "raise")
        ),
    },
}

_POINT = re.compile(r"^( *)POINT\n", re.MULTILINE)


def list_suspension_points(kind: Kind) -> Iterator[tuple[str, str]]:
    """The names of each block and delegate that this kind can be suspended in."""
    for name, block in BLOCKS.items():
        if kind in block.kinds:
            yield from ((name, delegate) for delegate in DELEGATES[kind.name])


def write_definitions(kind: Kind, block_name: str, delegate_name: str) -> str:
    """`body`, which first suspends at this point, and the helpers that it uses."""
    block, delegate = BLOCKS[block_name], DELEGATES[kind.name][delegate_name]
    point = f'{delegate.point}\nlog("got", got)\n{HANDLING}'.splitlines(keepends=True)
    text = _POINT.sub(lambda found: "".join(found[1] + line for line in point), block.text)
    text = text.replace("AGAIN", kind.suspend.format(4)).replace("RETURN", kind.returns)
    tail = f"{HANDLING}{kind.suspend.format(8)}\n{kind.returns}\n"
    helpers = normalize_source(block.helper) + normalize_source(delegate.helper)
    return f"{helpers}{kind.define} body():\n{indent_block(text + tail)}"
