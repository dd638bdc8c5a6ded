"""Rules for the helper objects that generators meet. Any method may log, raise or be missing."""

from yieldcheck.grammar.rules import Rule, Rules, define_class, suite, when

_EFFECT = "<effect +function +repeated>"
_ASYNC_EFFECT = "<async-effect +function +repeated +await>"
_FORWARDED_EFFECT = "<forwarded-effect +function +repeated>"
_ITEMS = suite("def __init__(self)", "self.items = iter(<items>)")
_NEXT_ITEM = "return next(self.items)"

RULES: Rules = {
    # What a helper's method does beside its job.
    "effect": [
        Rule(6, ""),
        Rule(3, "<observation>"),
        Rule(2, "raise <exception>", "unusual-helpers raises|stops"),
        Rule(2, "log(<drive -recursion>)", "peers"),
        Rule(1, "<step -recursion>", "peers"),
    ],
    # CPython 3.11 and 3.12 forward a throw or close to the delegate again while it handles one.
    # Each re-entry uses up an item, so that ends.
    "forwarded-effect": [
        Rule(0, "<effect>"),
        Rule(1, "for item in self.items:\n    pass\n    <effect>\n    break", "peers"),
    ],
    "async-effect": [Rule(2, "<effect>"), Rule(2, "<pause -recursion>")],
    "token": [
        Rule(
            1,
            define_class(
                "token",
                "def __init__(self, number):",
                "    self.number = number",
                "def __del__(self):",
                '    log("del", self.number)',
                f"    {_EFFECT}",
            ),
        )
    ],
    "error": [Rule(1, "class <define error>(<error-base>):\n    <error-member>\n<defined>")],
    "error-base": [
        Rule(1, "KeyError"),
        Rule(3, "StopIteration"),
        Rule(3, "GeneratorExit"),
        Rule(1, "StopAsyncIteration", "async-yields"),
    ],
    "error-member": [
        Rule(4, "pass"),
        Rule(1, suite("def __init__(self, *arguments)", 'log("init", arguments)')),
        Rule(1, "value = <n>"),
        Rule(1, suite("def __bool__(self)", "return False")),
    ],
    "broken-error": [
        Rule(1, "class <define broken-error>(<error-base>):\n    <broken-member>\n<defined>")
    ],
    "broken-member": [
        Rule(2, suite("def __init__(self, *arguments)", "raise <exception>")),
        Rule(1, suite("def __new__(cls, *arguments)", "return <unusual-value>")),
    ],
    "manager": [Rule(1, define_class("manager", "<enter>", "<exit>"))],
    "enter": [
        Rule(12, suite("def __enter__(self)", 'log("enter")', _EFFECT, "return <value>")),
        Rule(1, "pass", "unusual-helpers"),
    ],
    "exit": [
        Rule(
            12,
            suite(
                "def __exit__(self, kind, value, traceback)",
                'log("exit", value)',
                _EFFECT,
                "<suppression>",
            ),
        ),
        Rule(1, "", "unusual-helpers"),
    ],
    "suppression": [Rule(2, ""), Rule(1, "return True")],
    "async-manager": [Rule(1, define_class("async-manager", "<aenter>", "<aexit>"))],
    "aenter": [
        Rule(
            10,
            suite("async def __aenter__(self)", 'log("aenter")', _ASYNC_EFFECT, "return <value>"),
        ),
        Rule(2, suite("def __aenter__(self)", "return <awaitable -recursion>"), "unusual-helpers"),
        Rule(2, "pass", "unusual-helpers"),
        Rule(2, suite("def __aenter__(self)", "return <n>"), "unusual-helpers"),
    ],
    "aexit": [
        Rule(
            10,
            suite(
                "async def __aexit__(self, kind, value, traceback)",
                'log("aexit", value)',
                _ASYNC_EFFECT,
                "<suppression>",
            ),
        ),
        Rule(
            2,
            suite("def __aexit__(self, kind, value, traceback)", "return <awaitable -recursion>"),
            "unusual-helpers",
        ),
        Rule(2, "", "unusual-helpers"),
        Rule(
            2, suite("def __aexit__(self, kind, value, traceback)", "return <n>"), "unusual-helpers"
        ),
    ],
    "source": [
        Rule(
            8,
            define_class(
                "source",
                _ITEMS,
                "<iter>",
                "<next>",
                "<send>",
                "<throw>",
                "<close>",
                "<extra-member>",
            ),
        ),
        Rule(
            1,
            define_class(
                "source", "def __iter__(self):", f"    {_EFFECT}", "    return <new-generator>"
            ),
            "has-generator",
        ),
        Rule(
            1,
            define_class(
                "source",
                "def __getitem__(self, index):",
                f"    {_EFFECT}",
                "    return [<n>, <n>][index]",
            ),
        ),
        Rule(
            1,
            define_class(
                "source",
                "def __iter__(self):",
                "    <body generator +top +repeated -recursion>",
                "    <must-yield>",
            ),
            "prompt",
        ),
    ],
    "iter": [
        Rule(6, suite("def __iter__(self)", "return self")),
        Rule(4, suite("def __iter__(self)", 'log("iter")', _EFFECT, "return self")),
        Rule(1, suite("def __iter__(self)", "return <n>"), "unusual-helpers"),
        Rule(1, "", "unusual-helpers"),
    ],
    "next": [
        Rule(5, suite("def __next__(self)", 'log("next")', _EFFECT, _NEXT_ITEM)),
        Rule(
            3,
            suite(
                "def __next__(self)",
                "for item in self.items:",
                "    return item",
                "raise <final-exception>",
            ),
        ),
        Rule(1, "", "unusual-helpers misuse"),
    ],
    "final-exception": [Rule(3, "StopIteration(<value>)"), Rule(2, "<exception>")],
    "send": [
        Rule(1, ""),
        Rule(2, suite("def send(self, value)", 'log("send", value)', _EFFECT, _NEXT_ITEM)),
        Rule(1, "send = None", "unusual-helpers misuse"),
    ],
    "throw": [
        Rule(2, ""),
        Rule(
            4,
            suite(
                "def throw(self, *arguments)",
                'log("throw", arguments)',
                _FORWARDED_EFFECT,
                "<throw-ending>",
            ),
        ),
        Rule(1, "throw = None", "unusual-helpers"),
    ],
    # A new object here could call the method again from its finaliser, for ever.
    "method-result": [Rule(0, "<n>"), Rule(1, "<value>", "!peers")],
    "throw-ending": [
        Rule(2, "return <method-result>"),
        Rule(1, "raise arguments[0]"),
        Rule(2, "raise <final-exception>"),
    ],
    "close": [
        Rule(2, ""),
        Rule(
            4, suite("def close(self)", 'log("close")', _FORWARDED_EFFECT, "return <method-result>")
        ),
        Rule(1, suite("def close(self)", "raise <final-exception>")),
        Rule(1, "close = None", "unusual-helpers"),
    ],
    "extra-member": [
        Rule(5, ""),
        Rule(
            2,
            suite(
                "def __getattr__(self, name)",
                'raise <exception> if name in ("send", "throw", "close") else AttributeError(name)',
            ),
            "unusual-helpers",
        ),
        Rule(4, suite("def __del__(self)", 'log("del")', _EFFECT), "tokens"),
        Rule(2, suite("def __bool__(self)", 'log("bool")', "return False"), "unusual-helpers"),
    ],
    "async-source": [Rule(1, define_class("async-source", _ITEMS, "<aiter>", "<anext>"))],
    "aiter": [
        Rule(10, suite("def __aiter__(self)", _EFFECT, "return self")),
        Rule(1, suite("def __aiter__(self)", "return <n>"), "unusual-helpers"),
        Rule(1, "", "unusual-helpers"),
        Rule(1, suite("async def __aiter__(self)", "return self"), "unusual-helpers prompt"),
        Rule(
            2,
            suite("async def __aiter__(self)", _ASYNC_EFFECT, "yield <value>"),
            "async-yields prompt",
        ),
    ],
    "anext": [
        Rule(
            10,
            suite(
                "async def __anext__(self)",
                _ASYNC_EFFECT,
                "for item in self.items:",
                "    return item",
                "raise StopAsyncIteration",
            ),
        ),
        Rule(
            2,
            suite(
                "def __anext__(self)",
                "for item in self.items:",
                "    return <awaitable -recursion>",
                "raise StopAsyncIteration",
            ),
        ),
        Rule(1, "", "unusual-helpers"),
        Rule(1, suite("def __anext__(self)", "raise <final-exception>"), "unusual-helpers"),
        Rule(1, suite("def __anext__(self)", "return <n>"), "unusual-helpers"),
    ],
    "awaitable-class": [
        Rule(8, define_class("awaitable", "<await>", "<iter-alias>")),
        Rule(
            2,
            "@types.coroutine\ndef <define awaitable>():\n    return (yield <n>)\n<defined>",
            "types-coroutine prompt",
        ),
        Rule(
            2,
            "@types.coroutine\ndef <define awaitable>():\n    <body generator +top>\n"
            "    <must-yield>\n<defined>",
            "types-coroutine prompt",
        ),
    ],
    "await": [
        Rule(6, suite("def __await__(self)", "return (yield <n>)")),
        Rule(3, suite("def __await__(self)", _EFFECT, "return <new-generator>")),
        Rule(4, suite("def __await__(self)", "return iter(<call source>())"), "has-source"),
        Rule(1, suite("def __await__(self)", "return iter(<items>)")),
        Rule(1, suite("def __await__(self)", "return <iterable -recursion>"), "unusual-helpers"),
        Rule(1, suite("def __await__(self)", "raise <final-exception>"), "unusual-helpers"),
    ],
    # Where `await` is only `yield from`, this lets the other rules for coroutines be tested.
    "iter-alias": when("!await-protocol", "__iter__ = __await__"),
}
