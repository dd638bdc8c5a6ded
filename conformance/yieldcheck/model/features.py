"""Features that an implementation may lack, each with a script that prints True where it has it.

A script asks only whether the feature is there. Whether it behaves is for the cases to find.
"""

from textwrap import dedent

SAME_CPYTHON = "same-cpython"
"""Held by a pair, not a side: both run one CPython minor version's bytecode, with its wording."""

SAME_VERSION = "same-version"
"""Held by a pair: both implement one version of Python, so temporaries should live equally long."""

PEND_THROW = "pend-throw"
JIT = "jit"
EXTRAS = frozenset({PEND_THROW, JIT, "compiled", "free-threading", "reference-vm"})
"""Not part of Python: each is tested if either side has it, and never missed."""

TRACING = frozenset({"settrace", "trace-opcodes", "setprofile", "monitoring"})
"""The library manual calls these part of the platform, and not of the language."""

_GENERATOR = "def body():\n    local = 1\n    yield\n    yield\ng = body()\nnext(g)\n"
_FRAME = _GENERATOR + "frame = getattr(g, 'gi_frame')\n"
_CLEAR_CLOSES_OR_REFUSES = (
    "try:\n    frame.clear()\n    print(list(g) == [])\nexcept RuntimeError:\n    print(True)\n"
)
_ASYNC_GENERATOR = "async def body():\n    yield\ng = body()\n"
_MODULES = """
    asyncio collections contextlib copy functools gc inspect itertools pickle threading traceback
    types weakref
"""


def _has(setup: str, subject: str, attribute: str) -> str:
    return f"{setup}print(hasattr({subject}, {attribute!r}))\n"


def _detect_event(installer: str, event: str) -> str:
    """A script that prints whether a hook set by `sys.<installer>` gets `event` for a generator."""
    opcodes = "frame.f_trace_opcodes = True" if event == "opcode" else "pass"
    return _GENERATOR + dedent(f"""\
        import sys
        events = []
        def hook(frame, event, argument):
            if frame.f_code.co_name == "body":
                {opcodes}
                events.append(event)
                return hook
        sys.{installer}(hook)
        list(g), list(body())
        sys.{installer}(None)
        print({event!r} in events)
    """)


_SCRIPTS = {
    "generators": _GENERATOR + "print(list(g) == [None])\n",
    "generator-return": "def body():\n    yield\n    return 1\nprint(next(body()) is None)\n",
    "generator-exit": "print(issubclass(GeneratorExit, BaseException))\n",
    "nonlocal": """
        def outer(x):
            def inner():
                nonlocal x
                x = True
            inner()
            return x
        print(outer(False))
    """,
    "coroutines": _has("async def body():\n    pass\ng = body()\ng.close()\n", "g", "send"),
    "await-protocol": """
        class Pause:
            def __await__(self):
                yield True
        async def body():
            await Pause()
        print(body().send(None))
    """,
    "types-coroutine": """
        import types
        @types.coroutine
        def pause():
            yield True
        async def body():
            await pause()
        print(body().send(None))
    """,
    "async-generators": _has(_ASYNC_GENERATOR, "g", "asend"),
    "asyncgen-hooks": _has("import sys\n" + _ASYNC_GENERATOR, "sys", "set_asyncgen_hooks"),
    "anext": _ASYNC_GENERATOR + "anext(g).close()\nprint(aiter(g) is g)\n",
    "walrus": "def body():\n    yield (local := True)\nprint(next(body()))\n",
    "match": "def body(x):\n    match x:\n        case 1:\n            yield True\n"
    "print(next(body(1)))\n",
    "name-mangling": _has("class Box:\n    __size = 1\n", "Box", "_Box__size"),
    "instance-attributes": _has("class Box:\n    pass\nb = Box()\nsetattr(b, 'x', 1)\n", "b", "x"),
    "local-classes": "def make():\n    class Box:\n        pass\n    return True\nprint(make())\n",
    "exception-subclasses": _has("class Done(StopIteration):\n    pass\n", "Done()", "value"),
    "exception-groups": """
        try:
            raise ExceptionGroup("group", [KeyError()])
        except* KeyError:
            print(True)
    """,
    "exception-context": _has("", "KeyError()", "__context__"),
    "exception-cause": _has("", "KeyError()", "__suppress_context__"),
    "exc-info": _has("import sys\n", "sys", "exc_info"),
    "tracebacks": """
        def body():
            raise KeyError
        try:
            body()
        except KeyError as error:
            print(getattr(error, "__traceback__").tb_lineno > 0)
    """,
    "destructors": """
        import gc
        done = []
        class Token:
            def __del__(self):
                done.append(True)
        def use():
            Token()
        use()
        gc.collect()
        print(bool(done))
    """,
    "refcounting": """
        done = []
        class Token:
            def __del__(self):
                done.append(True)
        def use():
            Token()
        use()
        print(bool(done))
    """,
    "finalisation": """
        import gc
        done = []
        def body():
            try:
                yield
            finally:
                done.append(True)
        def use():
            next(body())
        use()
        gc.collect()
        print(bool(done))
    """,
    # The language promises no order for one collection's finalisers, but most go by age.
    "ordered-collection": "import sys\nprint('t' not in getattr(sys, 'abiflags', ''))\n",
    "unraisable-hook": _has("import sys\n", "sys", "unraisablehook"),
    "warnings": _has("import warnings\n", "warnings", "catch_warnings"),
    "locals": "def body(x):\n    yield 'x' in locals()\nprint(next(body(1)))\n",
    "gi-running": _has(_GENERATOR, "g", "gi_running"),
    "gi-suspended": _has(_GENERATOR, "g", "gi_suspended"),
    "ag-suspended": _has(_ASYNC_GENERATOR, "g", "ag_suspended"),
    "ag-frame": _has(_ASYNC_GENERATOR, "g", "ag_frame"),
    "gi-state": _has(_GENERATOR, "g", "gi_state"),
    "gi-yieldfrom": _has(_GENERATOR, "g", "gi_yieldfrom"),
    "gi-code": _has(_GENERATOR, "g", "gi_code"),
    "generator-names": _has(_GENERATOR, "g", "__qualname__"),
    "gi-frame": _has(_FRAME, "frame", "f_code"),
    "frame-lines": _FRAME + "line = frame.f_lineno\nnext(g)\nprint(frame.f_lineno > line)\n",
    "frame-locals": _FRAME + "print('local' in frame.f_locals)\n",
    "frame-clear": _FRAME + _CLEAR_CLOSES_OR_REFUSES,
    "frame-generator": _has(_FRAME, "frame", "f_generator"),
    "frame-stack": """
        import sys
        def body():
            yield sys._getframe().f_code.co_name == "body"
        print(next(body()))
    """,
    "exec": "space = {}\nexec(compile('x = True', 'x', 'exec'), space)\nprint(space['x'])\n",
    "frame-locals-proxy": _FRAME
    + "frame.f_locals['local'] = True\nprint(frame.f_locals['local'] is True)\n",
    "type-parameters": "def body[T]():\n    type Alias = T\n    yield True\nprint(next(body()))\n",
    "type-defaults": "def body[T = int]():\n    yield True\nprint(next(body()))\n",
    "deferred-annotations": _has("def body(x: int):\n    yield\n", "body", "__annotate__"),
    "template-strings": "def body():\n    yield t'{True}'.values[0]\nprint(next(body()))\n",
    "unparenthesized-except": """
        try:
            raise KeyError
        except IndexError, KeyError:
            print(True)
    """,
    "comprehension-unpacking": "print(next(*item for item in [[True]]))\n",
    "lazy-imports": "lazy import sys\nprint(bool(sys))\n",
    "library-3.10": _has(
        "import contextlib\nfrom itertools import pairwise\n", "contextlib", "aclosing"
    ),
    "library-3.12": _has(
        "import inspect\nfrom itertools import batched\n", "inspect", "getasyncgenstate"
    ),
    "iterator-helpers": _has("import threading\n", "threading", "serialize_iterator"),
    "event-loop": """
        import asyncio
        loop = asyncio.new_event_loop()
        future = loop.create_future()
        loop.call_soon(future.set_result, True)
        loop.stop()
        loop.run_forever()
        loop.close()
        print(future.result())
    """,
    "task-groups": _has("import asyncio\n", "asyncio", "TaskGroup"),
    "eager-tasks": _has("import asyncio\n", "asyncio", "eager_task_factory"),
    "call-graphs": _has("import asyncio\n", "asyncio", "capture_call_graph"),
    "precise-lines": _has(_GENERATOR, "body.__code__", "co_lines"),
    "settrace": _detect_event("settrace", "line"),
    "trace-opcodes": _detect_event("settrace", "opcode"),
    "setprofile": _detect_event("setprofile", "return"),
    "monitoring": _GENERATOR
    + dedent("""\
        import sys
        names = []
        monitoring = sys.monitoring
        event = monitoring.events.PY_RESUME
        monitoring.use_tool_id(4, "feature")
        monitoring.register_callback(4, event, lambda code, offset: names.append(code.co_name))
        monitoring.set_events(4, event)
        next(g)
        monitoring.set_events(4, 0)
        monitoring.register_callback(4, event, None)
        monitoring.free_tool_id(4)
        print("body" in names)
    """),
    "compiled": _GENERATOR + "import sys\nis_cpython = sys.implementation.name == 'cpython'\n"
    "print(is_cpython and type(body).__name__ != 'function')\n",
    # A rule that needs `!reference-vm` reaches behaviour in which the VM differs from CPython.
    "reference-vm": "import sys\nprint('yieldvm' in sys.modules)\n",
    "free-threading": "import sys\nprint(not getattr(sys, '_is_gil_enabled')())\n",
    JIT: """
        import sys
        jit = getattr(sys, "_jit", None)
        if sys.implementation.name == "cpython" and sys.version_info[:2] == (3, 13):  # cannot say
            print(__import__("os").environ.get("PYTHON_JIT") == "1")
        else:
            print(jit.is_enabled() if jit else sys.implementation.name == "pypy")
    """,
    PEND_THROW: _has(_GENERATOR, "g", "pend_throw"),
    **{f"module-{name}": f"import {name}\nprint(True)\n" for name in _MODULES.split()},
}

_FIRST_VERSIONS = {
    (3, 5): "coroutines await-protocol types-coroutine gi-yieldfrom generator-names",
    (3, 6): "async-generators asyncgen-hooks ag-frame",
    (3, 7): "trace-opcodes",
    (3, 8): "walrus unraisable-hook",
    (3, 10): "anext match library-3.10 precise-lines",
    (3, 11): "exception-groups gi-suspended task-groups",
    (3, 12): "ag-suspended type-parameters library-3.12 eager-tasks monitoring",
    (3, 13): "frame-locals-proxy type-defaults",
    (3, 14): "frame-generator deferred-annotations template-strings unparenthesized-except "
    "call-graphs",
    (3, 15): "gi-state comprehension-unpacking lazy-imports iterator-helpers",
}
SINCE = {name: version for version, names in _FIRST_VERSIONS.items() for name in names.split()}
"""The first version of Python that has a feature. The others are in every Python 3.4."""

CPYTHON_DETAILS = TRACING - {"trace-opcodes"} | {"refcounting"}  # 3.12 fails that script
"""Promised by CPython, and not by the language."""

OPTIONAL = EXTRAS | TRACING | {"ordered-collection", "precise-lines"}
"""Not promised by the language, nor by the VM."""

FEATURES = {name: dedent(script).lstrip("\n") for name, script in _SCRIPTS.items()}
