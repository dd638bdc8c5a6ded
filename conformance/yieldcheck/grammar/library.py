"""Rules for the builtins and standard-library functions that drive or inspect generators."""

from yieldcheck.grammar.rules import Rule, Rules, guard, one_of, suite, when

_TOOLS = "iteration-tools recursion !repeated"
_KINDS = ("generator", "coroutine", "asyncgen")
_PREDICATES = (
    *(f"is{kind}{suffix}" for kind in _KINDS for suffix in ("", "function")),
    *("isawaitable", "isframe", "istraceback", "isfunction", "isroutine"),
)

RULES: Rules = {
    "library-imports": [
        Rule(
            1,
            "<itertools-import>\n<functools-import>\n<collections-import>\n<inspection-imports>\n"
            "<contextlib-import>\n<asyncio-import>",
        )
    ],
    **{
        f"{name}-import": when(f"iteration-tools|inspection module-{name}", f"import {name}")
        for name in ("itertools", "functools", "collections")
    },
    "inspection-imports": when(
        "inspection", "import collections.abc\nimport inspect\nimport traceback\nimport types"
    ),
    "contextlib-import": when("contextlib", "import contextlib"),
    "library-helpers": [Rule(1, "<context-functions>\n<task-functions>")],
    "iterable": [Rule(30, "<iterator-tool>", _TOOLS)],
    "consumption": [Rule(20, "<consuming-tool>", "iteration-tools")],
    "action": [
        Rule(
            30,
            guard(
                "it = <iterator-tool>",
                "for _ in range(3):",
                "    log(next(it))",
                "    <maybe-step>",
            ),
            _TOOLS,
        ),
        Rule(15, guard("log(<consuming-tool>)"), "iteration-tools !repeated"),
        Rule(40, guard("<inspection>"), "inspection"),
        Rule(40, guard("<context-use>"), "contextlib !repeated"),
    ],
    "op-action": [
        Rule(20, guard("<inspection>"), "inspection"),
        Rule(20, guard("<context-use>"), "contextlib !repeated"),
    ],
    "observation": [Rule(12, "<state-inspection>", "inspection top")],
    "tool-input": [
        Rule(1, "<iterable>"),
        Rule(3, "<g>", "!function"),
        Rule(2, "<new-generator>", "has-generator"),
    ],
    "iterator-tool": [
        Rule(1, "zip(<tool-input>, <tool-input>)"),
        Rule(1, "map(lambda *a: a, <tool-input>, <tool-input>)"),
        # PyPy's is a generator, which `gi_yieldfrom` would show.
        Rule(1, "iter(iter(<tool-input>).__next__, None)", "!function"),
        Rule(1, "zip(<tool-input>, <tool-input>, strict=True)", "library-3.10"),
        Rule(14, "itertools.<itertools-call>", "module-itertools"),
        # Their locks are not re-entrant, so each gets a generator that nothing else can reach.
        *one_of(
            [
                "threading.serialize_iterator(<new-generator>)",
                "threading.synchronized_iterator(lambda: <new-generator nested>)()",
                "threading.concurrent_tee(<new-generator>)[0]",
            ],
            "locks has-generator",
        ),
    ],
    "itertools-call": [
        *one_of(
            [
                "accumulate(<tool-input>, lambda *a: a)",
                "chain(<tool-input>, <tool-input>)",
                "chain.from_iterable(map(lambda item: [item], <tool-input>))",
                "chain(itertools.repeat(<n>, 1), <tool-input>)",
                "islice(zip(itertools.count(), <tool-input>), 3)",
                "compress(<tool-input>, <tool-input>)",
                "dropwhile(bool, <tool-input>)",
                "takewhile(bool, <tool-input>)",
                "filterfalse(None, <tool-input>)",
                "islice(<tool-input>, 1, 4, 2)",
                "islice(itertools.cycle(<tool-input>), 5)",
                "islice(map(lambda pair: [pair[0], list(pair[1])], "
                "itertools.groupby(<tool-input>, bool)), 3)",
                "islice(itertools.<combinatoric>(<tool-input>, 2), 3)",
                "islice(itertools.product(<tool-input>, <items>), 3)",
                "starmap(lambda item: item, zip(<tool-input>))",
                "chain(*itertools.tee(<tool-input>))",
                "zip_longest(<tool-input>, <tool-input>)",
            ]
        ),
        Rule(1, "pairwise(<tool-input>)", "library-3.10"),
        Rule(1, "batched(<tool-input>, 2)", "library-3.12"),
    ],
    "combinatoric": one_of(["combinations", "combinations_with_replacement", "permutations"]),
    "consuming-tool": [
        *one_of(
            [
                "len(frozenset(map(bool, <tool-input>)))",
                "len(bytes(map(bool, <tool-input>)))",
                "len(bytearray(map(bool, <tool-input>)))",
                "len(dict.fromkeys(map(bool, <tool-input>)))",
                "list(<iterator-tool>)",
            ]
        ),
        Rule(1, "functools.reduce(lambda *a: a, <tool-input>, <n>)", "module-functools"),
        Rule(1, "list(collections.deque(<tool-input>, 2))", "module-collections"),
        Rule(1, "len(frozendict(enumerate(<tool-input>)))", "iterator-helpers"),  # also from 3.15
    ],
    "async-iterable": [
        Rule(6, "aiter(<new-async-generator>)", "iteration-tools anext has-async-generator")
    ],
    "state-inspection": [
        Rule(1, "log(g0 and inspect.getgeneratorstate(g0))"),
        Rule(1, "log(c0 and inspect.getcoroutinestate(c0))", "awaits"),
        Rule(1, "log(a0 and inspect.getasyncgenstate(a0))", "async-yields library-3.12"),
        Rule(1, "log(inspect.currentframe().f_code.co_name)", "function frame-stack"),
    ],
    "inspection": [
        Rule(4, "<state-inspection>"),
        Rule(2, "log(dict(inspect.getgeneratorlocals(<g>)))", "frame-locals"),
        Rule(3, "log(dict(inspect.getcoroutinelocals(c0)))", "awaits frame-locals"),
        Rule(
            3, "log(dict(inspect.getasyncgenlocals(a0)))", "async-yields library-3.12 frame-locals"
        ),
        Rule(6, "log(inspect.<predicate>(<inspected-object>))"),
        Rule(1, "log(isinstance(<inspected-object>, types.<type-name>))"),
        Rule(3, "log(isinstance(<subject>, collections.abc.<abstract-class>))"),
        Rule(1, "log(list(inspect.signature(<call generator>).parameters))"),
        Rule(1, "log(inspect.getargvalues(<frame-if-any>).args)", "frame-locals"),
        Rule(1, "log(case_line(inspect.getlineno(<frame-if-any>)))", "frame-lines"),
        Rule(
            1,
            "log([frame.f_code.co_name for frame, _ in traceback.walk_stack(g0.gi_frame or "
            "g0.undefined)])",
            "frame-stack same-cpython",
        ),
        Rule(
            1,
            "log(inspect.iscoroutinefunction(inspect.markcoroutinefunction(lambda: None)))",
            "library-3.12",
        ),
        Rule(
            3,
            "try:\n    <drive>\nexcept BaseException as error:\n    <traceback-inspection>\n"
            "    <maybe-look>",
            "tracebacks",
        ),
        Rule(
            3,
            "it = types.coroutine(lambda: <subject>)()\nstep(it, <wrapper-call>)\n"
            "log(inspect.isawaitable(it))\n<wrapper-look>",
            "types-coroutine",
        ),
    ],
    "traceback-inspection": [
        Rule(1, "log(len(list(traceback.walk_tb(error.__traceback__))))"),
        Rule(1, "traceback.clear_frames(error.__traceback__.tb_next)", "frame-clear"),
    ],
    "wrapper-look": when("same-cpython", "look(it)"),
    "wrapper-call": one_of(['"send", None', '"throw", <exception>', '"close"']),
    "predicate": one_of(_PREDICATES),
    "abstract-class": one_of(
        ["Generator", "Iterable", "Coroutine", "Awaitable", "AsyncGenerator", "AsyncIterator"]
    ),
    "type-name": one_of(
        ["GeneratorType", "CoroutineType", "AsyncGeneratorType", "FrameType", "TracebackType"]
    ),
    "inspected-object": [
        Rule(1, "<subject>"),
        Rule(1, "<call generator>"),
        Rule(1, "functools.partial(<call generator>)", "module-functools"),
        Rule(1, "types.MethodType(<call generator>, ())"),
        Rule(1, "<frame-if-any>", "gi-frame"),
        Rule(1, "<call coroutine>", "has-coroutine"),
        Rule(1, "<call async-generator>", "has-async-generator"),
        Rule(1, "op", "awaits|async-yields"),
    ],
    # A program's own generators seldom yield exactly once, which a context manager's must.
    "context-functions": when(
        "contextlib",
        "@contextlib.contextmanager\n"
        + suite("def managed()", "<managed-body generator +repeated>")
        + "\n<async-context-function>",
    ),
    "async-context-function": when(
        "async-yields",
        "@contextlib.asynccontextmanager\n"
        + suite("async def async_managed()", "<managed-body async-generator +repeated>"),
    ),
    "managed-body": [
        Rule(1, "yield <n>"),
        Rule(2, "try:\n    yield <n>\nfinally:\n    <handler -recursion>"),
        Rule(3, "try:\n    yield <n>\n<except -recursion>"),
    ],
    "context-manager": [
        Rule(1, "contextlib.suppress(<catch>)"),
        Rule(1, "contextlib.nullcontext(<value>)", "library-3.10"),
        Rule(1, "contextlib.closing(<new-generator>)", "has-generator"),
        Rule(
            1, "contextlib.contextmanager(lambda: <new-generator nested>)()", "has-generator !peers"
        ),
        Rule(5, "keep(managed())", "!function"),
    ],
    "context-ending": [
        Rule(1, "log(<n>)"),
        Rule(3, "raise <exception>"),
        Rule(1, "raise <stop>"),
        Rule(1, "log(<drive>)"),
    ],
    "context-use": [
        Rule(5, "with <context-manager> as value:\n    log(value)\n    <context-ending>"),
        Rule(1, "@managed()\ndef decorated():\n    <context-ending>\ndecorated()", "same-cpython"),
        Rule(
            2,
            "with contextlib.ExitStack() as exits:\n    exits.enter_context(<context-manager>)\n"
            "    exits.enter_context(<context-manager>)\n    <context-ending>",
        ),
        Rule(
            12,
            suite("async def use()", "<async-context-use>")
            + "\nit = <keep>use()</keep>\nfor _ in range(4):\n    log(it.send(None))",
            "async-yields",
        ),
    ],
    "async-context-use": [
        Rule(4, "async with keep(async_managed()) as value:\n    log(value)\n    <context-ending>"),
        Rule(
            1,
            "async with contextlib.AsyncExitStack() as exits:\n"
            "    await exits.enter_async_context(keep(async_managed()))\n    <context-ending>",
        ),
        Rule(
            2,
            "async with contextlib.aclosing(a0) as value:\n    log(await value.__anext__())\n"
            "    <context-ending>",
            "library-3.10",
        ),
    ],
    "compound": [
        Rule(25, "with <context-manager>:\n    <body>", "contextlib"),
        Rule(
            15,
            "async with contextlib.aclosing(<new-async-generator>) as y:\n"
            "    log(await y.__anext__())\n    <body>",
            "contextlib await has-async-generator library-3.10",
        ),
    ],
}
