"""Rules for a program: its generators, coroutines and async generators."""

from yieldcheck.grammar.rules import Rule, Rules, define_class, define_function, suite, when

_NESTING_DEPTHS = (7, 13, 19, 20)  # CPython allows 20 nested blocks


def _build_nested_rules(kind: str, keyword: str, header: str, needs: str = "") -> list[Rule]:
    def nest_blocks(depth: int) -> str:
        headers = ["    " * level + header for level in range(depth)]
        pause = "yield <n>" if kind == "async-generator" else f"<pause {kind} -recursion>"
        return define_function(kind, keyword, *headers, "    " * depth + pause)

    return [Rule(3, nest_blocks(depth), f"deep-nesting {needs}") for depth in _NESTING_DEPTHS]


_GENERATOR = "generator +top +locals"
_COROUTINE = "coroutine +top +locals"
_ASYNC_GENERATOR = "async-generator +top +locals"
_MANY_NAMES = [f"v{number}" for number in range(70)]  # past what a small frame has slots for
_WITH, _ASYNC_WITH = "with <call manager>():", "async with <call async-manager>():"

RULES: Rules = {
    "program": [
        Rule(
            1,
            "<gc-import>\nimport sys\n<types-import>\n<warnings-import>\n<weakref-import>\n"
            "<threading-import>\n<library-imports>\n<lazy-imports>\n"
            "<scope-helpers>\n<syntax-helpers>\n<errors>\n<tokens>\n<managers>\n<early-sources>\n"
            "<generator>\n<sources>\n<functions>\n<more-generators>\n<chain>\n<hot-loop>\n"
            "<awaitables>\n<async-helpers>\n<async-definitions>\n"
            "<pend-throw>\n<library-helpers>\n<hostile-class>\n<race-definitions>",
        )
    ],
    "gc-import": when("prompt module-gc drops|weakrefs", "import gc"),
    "types-import": when("types-coroutine awaits|async-yields", "import types"),
    "warnings-import": when("settings", "import warnings"),
    "weakref-import": when("weakrefs", "import weakref"),
    "threading-import": when("threads|races|locks", "import threading"),
    "errors": when("own-errors", "<error>\n<maybe-broken-error>"),
    "tokens": when("tokens", "<token>"),
    "managers": when("with|deep-nesting", "<manager>"),
    "early-sources": when("sources !peers", "<source>"),
    "sources": when("sources peers", "<source>"),
    "functions": when("functions", "<function>"),
    "chain": when("chains !awaits", "<link>\n<link>\n<link>\n<link>"),
    "await-chain": when("chains awaits", "<await-link>\n<await-link>\n<await-link>"),
    "awaitables": when("awaits|async-yields !asyncio", "<awaitable-class>"),
    "async-helpers": when("async-helpers awaits|async-yields", "<async-manager>\n<async-source>"),
    # A definition calls only earlier ones, so the order decides which kind drives the other.
    "async-definitions": [
        Rule(0, "<coroutines>\n<await-chain>\n<async-generators>"),
        Rule(1, "<async-generators>\n<coroutines>\n<await-chain>", "async-generators-first"),
    ],
    "coroutines": when("awaits", "<coroutine>\n<maybe-coroutine>"),
    "async-generators": when("async-yields", "<async-generator>\n<maybe-async-generator>"),
    # Only switches may decide how many definitions a driver can call.
    "more-generators": when("!awaits !async-yields", "<second-generator>\n<third-generator>"),
    "second-generator": [
        *when("second-generator !pairs !syntax !methods", "<generator>"),
        Rule(1, "<generator>", "third-generator pairs|syntax|methods"),  # these are longer
    ],
    "third-generator": when(
        "second-generator third-generator delegation !chains !pairs !syntax !methods", "<generator>"
    ),
    "maybe-coroutine": when("second-coroutine !pairs !methods", "<coroutine>"),
    "maybe-async-generator": when("second-async-generator !pairs !methods", "<async-generator>"),
    "maybe-broken-error": when("broken-errors", "<broken-error>"),
    "parameters": [
        Rule(8, "items=(1, 2), x=0"),
        Rule(1, "items=(), x=None, *rest, **extra", "operators"),
        Rule(1, "items=(1,), x=0, *, y=None", "operators"),
    ],
    "generator": [
        Rule(12, define_function("generator", "def", f"<outline {_GENERATOR}>", "<must-yield>")),
        Rule(
            8,
            define_function("generator", "def", "return <genexpr +function +locals +assign>"),
            "genexprs",
        ),
        Rule(
            1,
            define_function(
                "generator", "def", f"return (lambda: [(yield), <expression {_GENERATOR}>])()"
            ),
            "scopes",
        ),
        Rule(
            1,
            define_function(
                "generator",
                "def",
                "global shared",
                f"shared = <suspension {_GENERATOR}>",
                "yield shared",
            ),
            "scopes !awaits",
        ),
        Rule(
            1,
            define_function(
                "generator",
                "def",
                " = ".join(_MANY_NAMES) + " = x",
                f"<outline {_GENERATOR}>",
                f"yield {_MANY_NAMES[0]}, {_MANY_NAMES[-1]}",
            ),
            "rare-syntax",
        ),
        *_build_nested_rules("generator", "def", "<block-header>"),
        *_build_nested_rules("generator", "def", _WITH),
    ],
    "coroutine": [
        Rule(10, define_function("coroutine", "async def", f"<outline {_COROUTINE}>")),
        *_build_nested_rules("coroutine", "async def", _WITH),
        *_build_nested_rules("coroutine", "async def", _ASYNC_WITH, "has-async-manager"),
        Rule(
            6,
            define_function(
                "coroutine",
                "async def",
                "<async-with coroutine +locals>:",
                f"    <body {_COROUTINE}>",
            ),
            "has-async-manager",
        ),
    ],
    "async-generator": [
        Rule(
            10,
            define_function(
                "async-generator", "async def", f"<outline {_ASYNC_GENERATOR}>", "<must-yield>"
            ),
        ),
        *_build_nested_rules("async-generator", "async def", _ASYNC_WITH, "has-async-manager"),
    ],
    "block-header": [Rule(1, "for item in [0]:"), Rule(2, _WITH)],
    "outline": [
        Rule(3, "<compound>\n<pause>\n<ending>"),
        Rule(2, "<pause>\n<compound>\n<ending>"),
        Rule(2, "<statement>\n<compound>\n<statement>\n<ending>"),
        Rule(1, "<pause>\n<statement>\n<pause>\n<ending>"),
        Rule(1, "<compound>"),
        Rule(
            4,
            "async for item in <async-iterable>:\n    <body looping +item>\n<ending>",
            "await has-async-generator|has-async-source",
        ),
        Rule(3, "<catching-loop>\n<ending>", "except"),
        Rule(
            3,
            "try:\n    raise IndexError(<n>)\nexcept IndexError:\n"
            "    <pause>\n    <maybe-pause>\n<after-handler>\n<ending>",
            "except handlers",
        ),
        Rule(3, "<own-frame-action>\n<compound>\n<pause>", "kept-frames frame-stack"),
        Rule(3, "try:\n    <body>\nfinally:\n    look_frame(kept)", "kept-frames drops"),
    ],
    "maybe-pause": [Rule(1, ""), Rule(1, "<pause>")],
    "ending": [Rule(3, ""), Rule(3, "return <value>", "result"), Rule(1, "<jump>")],
    "function": [
        Rule(
            1,
            define_function(
                "function", "def", "<block +function +top +locals +return +result +assign>"
            ),
        )
    ],
    "link": [
        Rule(3, define_function("generator", "def", "return (yield from <new-generator>)")),
        Rule(
            2,
            define_function(
                "generator",
                "def",
                "try:",
                "    log((yield from <new-generator>))",
                f"<except {_GENERATOR} -recursion>",
            ),
        ),
        Rule(
            2,
            define_function(
                "generator",
                "def",
                "try:",
                "    yield from <new-generator>",
                "finally:",
                f"    <handler {_GENERATOR} -recursion>",
            ),
        ),
        Rule(
            2,
            define_function(
                "generator",
                "def",
                "try:",
                "    raise KeyError(<n>)",
                "except KeyError:",
                "    yield from <new-generator>",
            ),
        ),
    ],
    "await-link": [
        Rule(3, define_function("coroutine", "async def", "return await <new-coroutine>")),
        Rule(
            3,
            define_function(
                "coroutine",
                "async def",
                "try:",
                "    log(await <new-coroutine>)",
                f"<except {_COROUTINE} -recursion>",
            ),
        ),
        Rule(
            3,
            define_class(
                "owner", suite("def __await__(self)", "return <new-coroutine>.__await__()")
            )
            + "\n"
            + define_function("coroutine", "async def", "return await <newest owner>()"),
            "await-protocol",
        ),
    ],
    "pend-throw": when(
        "pend-throw throws unusual-throws|handlers",
        "def pend_then_next(g, error):\n"
        '    if hasattr(g, "pend_throw"):\n        g.pend_throw(error)\n        return next(g)\n'
        "    return g.throw(error)",
    ),
}
