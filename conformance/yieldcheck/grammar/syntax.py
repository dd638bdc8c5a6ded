"""Rules for the rest of Python's syntax, with a suspension in each position that allows one."""

from yieldcheck.grammar.rules import Rule, Rules, one_of, suite, when

_OPERATORS = "+ - * / // % ** << >> | ^ &"
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_CLAUSE = "<iterable -assign>"
_ELEMENT = "<element plain -assign +item +repeated>"
_INNER = "<iterable plain -assign +item +repeated -recursion>"
_AWAIT = "(await <awaitable plain -assign +repeated>)"
_ASYNC_CLAUSE = "async for item in <async-iterable -assign>"
_UNPACKING = "comprehension-unpacking"
_AWAITING = "await async-yields"

RULES: Rules = {
    "syntax-helpers": when(
        "syntax",
        "class Box:\n    value = 0\n    def __matmul__(self, other):\n        return other\n"
        "    def __getitem__(self, key):\n        return 0\n"
        "box = Box()\n"
        "def decorate_with(value):\n    log(value)\n    return lambda function: function",
    ),
    "lazy-imports": when(
        "syntax lazy-imports",  # by `exec`, as a batch script has each case in a `try` block
        'class Imports:\n    exec("lazy from math import floor; '
        'lazy from sys import undefined", globals())',
    ),
    "pause": [
        Rule(14, "log(<syntax-expression>)", "syntax recursion function"),
        Rule(14, "<syntax-statement>", "syntax recursion function"),
    ],
    "iterable": [
        Rule(
            8,
            f"<keep>(*{_INNER} for item in {_CLAUSE})</keep>",
            f"syntax {_UNPACKING} function recursion !repeated",
        ),
    ],
    "async-iterable": [
        Rule(
            4,
            f"<keep>(*{_INNER} {_ASYNC_CLAUSE})</keep>",
            f"syntax {_UNPACKING} {_AWAITING} recursion !repeated",
        ),
    ],
    # An operand is 1 or 2, whatever the suspension gives.
    "operand": [Rule(3, "(1 + (not <suspension>))"), Rule(1, "2")],
    "operator": one_of(_OPERATORS.split()),
    "comparison": one_of(_COMPARISONS),
    "syntax-expression": [
        Rule(5, "<operand> <operator> <operand>"),
        Rule(2, "(await [<awaitable>, <suspension>][0])", "await"),
        Rule(1, "box @ <suspension>"),
        Rule(1, "(yield from [<suspension>])", "delegate"),
        Rule(3, "<operand> <comparison> <operand> <comparison> <operand>"),
        *one_of(
            [
                "[-<operand>, +<operand>, ~<operand>]",
                "<suspension> is not <singleton>",
                "<suspension> not in [None, <suspension>]",
                "[<n>, <n>, <n>][<operand>:<operand>]",
                "[<n>, <n>, <n>][::<operand>]",
                "box[<suspension>, ...]",
                "[<value>, *[<suspension>], *<items>]",
                "{<n>: <suspension>, **{<n>: <suspension>}}",
                "len({*[not <suspension>], not <suspension>})",
                "dict(a=<suspension>, **{'b': <suspension>})",
                "(lambda *, a=<suspension>: a)()",
                "f'{<operand>!r}{<n>:{<operand>}}'",
                f"len({{not {_ELEMENT} for item in [<suspension -assign>]}})",
            ]
        ),
        Rule(2, "t'{<operand>!r}a{<n>:{<operand>}}'.values", "template-strings"),
        Rule(2, "floor(<operand>)", "lazy-imports"),
        Rule(1, "[<suspension>, undefined]", "lazy-imports"),
        Rule(2, f"[*{_INNER} for item in {_CLAUSE}]", f"{_UNPACKING} !repeated"),
        Rule(1, "{**{<n>: item} for item in [<suspension -assign>]}", _UNPACKING),
        Rule(1, "len({*[not item] for item in [<suspension -assign>]})", _UNPACKING),
        Rule(25, "<async-comprehension>", f"{_AWAITING} !repeated"),
    ],
    "singleton": one_of(["None", "True"]),
    "async-comprehension": [
        *one_of(
            [
                f"{{not {_AWAIT}: {_AWAIT} for item in (0, 1)}}",
                f"len({{not {_AWAIT} for item in (0, 1)}})",
                f"[box.value for [box, {_AWAIT}][0].value in (0, 1)]",
                f"[item for item in (0, 1) if {_AWAIT}]",
                f"[item for _ in (0, 1) for item in [{_AWAIT}]]",
                f"{{<n>: item {_ASYNC_CLAUSE}}}",
                f"[item for _ in [0] {_ASYNC_CLAUSE}]",
                f"[item for item in [item {_ASYNC_CLAUSE}]]",
            ]
        ),
        # Python 3.11 allowed these, and brought exception groups.
        Rule(1, f"[[item {_ASYNC_CLAUSE}] for _ in [0]]", "exception-groups"),
        Rule(1, f"[*[item, {_AWAIT}] {_ASYNC_CLAUSE}]", _UNPACKING),
    ],
    # Evaluating each of these suspends.
    "target": one_of(
        [
            "[box, <suspension>][0].value",
            "[0, 0, 0][<operand>]",
        ]
    ),
    "slice-target": [Rule(1, "[0, 0, 0][<operand>:]")],
    "syntax-statement": [
        Rule(2, "y = <target> = <operand>\nlog(y, box.value)"),
        Rule(3, "box.value = 1\n<target> <operator>= <operand>\nlog(box.value)"),
        *one_of(
            [
                "y = <operand>\ny <operator>= <operand>\nlog(y)",
                "y, [<target>, *z] = <suspension>, [1, <suspension>]\nlog(y, z)",
                "<slice-target> = [<suspension>]",
                "box.value = 1\ndel <target>, <slice-target>",
                "y: int = <suspension>\n<target>: int = 1",
                "assert not <suspension>, <suspension>",
                "import sys as y\nfrom sys import platform as z\n<pause -recursion>\nlog(y is sys)",
                "try:\n    <pause -recursion>\n    from sys import undefined as y\n"
                "except ImportError:\n    <handler -caught>",
                "if <suspension> is None:\n    log(<n>)\nelif <suspension> is not None:\n"
                "    <body>",
                "y = <n>\nz = lambda: y\n<pause -recursion>\nlog(z())\nz = None",
                "for <target> in (1, 2):\n    log(box.value)",
                "@decorate_with(<suspension>)\ndef inner(a=<suspension>, *, b=<suspension>):\n"
                "    return a, b\nlog(inner())",
                "def inner():\n    global counter\n    counter = yield <n>\n    del counter\n"
                "    yield <n>\nlog(list(inner()))",
                "def inner(y):\n    yield (lambda: y)()\n    del y\n    yield <n>\n    yield y\n"
                "log(list(inner(<value>)))",
            ]
        ),
        Rule(1, "with <call manager>() as <target>:\n    <body>", "has-manager"),
        Rule(
            4,
            "async with [<call async-manager>(), <suspension>][0] as <target>:\n    <body>",
            "has-async-manager await",
        ),
        Rule(
            4,
            "async for <target> in [<async-iterable>, <suspension>][0]:\n    log(<n>)",
            "await !repeated has-async-generator|has-async-source",
        ),
        Rule(
            2,
            "@decorate_with(<suspension>)\nasync def inner(a=<suspension>):\n    return a\n"
            "step(inner(), 'send', None)",
            "coroutines",
        ),
        Rule(
            3,
            "y = <suspension>\n@decorate_with(<suspension>)\n"
            + suite(
                "class Inner([Box, <suspension>][0], metaclass=[type, <suspension>][0])",
                "<class-member>",
            )
            + "\nlog(Inner.value)",
            "local-classes",
        ),
        Rule(
            5,
            "match <match-subject>:\n    case <pattern> if <match-guard>:\n        <body>\n"
            "    case <pattern>:\n        <pause -recursion>",
            "match",
        ),
        Rule(
            2,
            "try:\n    <body>\nexcept <catch>, <catch>:\n    <handler -caught>",
            "unparenthesized-except",
        ),
        Rule(
            1,
            "try:\n    <body>\nexcept* [KeyError, <suspension>][0]:\n    <handler -loop -return>",
            "exception-groups",
        ),
        Rule(4, "y = <suspension>\n<annotation-scope>", "type-parameters"),
    ],
    "class-member": one_of(
        [
            "value = y",
            "z = y\ndel z",
            "value = list(item for item in [y])",
            "value = list(y for item in [0])",
            "def run():\n    yield y\nvalue = next(run())",
        ]
    ),
    "match-subject": one_of(
        [
            "<suspension>",
            "[<suspension>, <value>]",
            "{1: <suspension>}",
            "KeyError(<suspension>)",
        ]
    ),
    "match-guard": one_of(["<suspension>", "not <suspension>"]),
    "pattern": one_of(
        [
            "1 | None",
            "[y, *z]",
            "[_, _] as y",
            "{1: y, **z}",
            "KeyError(args=[y])",
            "int(y)",
        ]
    ),
    # Each of these scopes reads `y`, a variable of the generator, after a suspension.
    "annotation-scope": [
        Rule(1, "type Alias[T] = [y, <n>]\n<pause -recursion>\nlog(Alias.__value__)"),
        Rule(
            1,
            "def inner[T: (y, int), *Ts, **P](a=<suspension>):\n    yield T.__constraints__\n"
            "log(list(inner()))",
        ),
        Rule(
            1,
            "class Inner[T]:\n    type Alias = [y, len]\n<pause -recursion>\n"
            "log(Inner.Alias.__value__)",
        ),
        Rule(
            1,
            "type Alias[T = y] = T\n<pause -recursion>\nlog(Alias.__type_params__[0].__default__)",
            "type-defaults",
        ),
        Rule(
            2,
            "def inner(a: y) -> [item for item in [y]]:\n    yield\n<pause -recursion>\n"
            "log(inner.__annotations__)",
            "deferred-annotations",
        ),
        Rule(
            1,
            "class Inner:\n    a: y\n    if y:\n        b: int\n<pause -recursion>\n"
            "log(Inner.__annotations__)",
            "deferred-annotations",
        ),
    ],
}
