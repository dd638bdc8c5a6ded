"""Rules that compile a suspension in any scope and position. Both sides must refuse the same ones.

The source is a string, so that a refusal costs the case nothing. It is never executed.
"""

from ast import PyCF_ALLOW_TOP_LEVEL_AWAIT

from yieldcheck.grammar.rules import Rule, Rules, one_of

_SCOPES = (
    "",
    "class C:",
    "def f():",
    "async def f():",
    "def f(): class C:",
    "async def f(): class C:",
    "async def f(): def g():",
    "def f(): async def g():",
)


def _nest_scopes(headers: str) -> str:
    """A statement inside the scopes that `headers` open, as the text of a string literal."""
    lines = [f"{header.strip()}:" for header in headers.split(":")[:-1]] + ["<placed-statement>"]
    return "\\n".join(" " * depth + line for depth, line in enumerate(lines))


RULES: Rules = {
    "action": [Rule(60, "<compilation>", "placements")],
    "op-action": [Rule(30, "<compilation>", "placements")],
    "compilation": [
        Rule(
            1,
            'try:\n    compile("<placed-source>\\n", "source", "exec")\n    log("accepted")\n'
            'except SyntaxError:\n    log("refused")',
        ),
        Rule(
            1,
            'try:\n    code = compile("<placed-source>\\n", "source", "exec", <compiler-options>)\n'
            "    log(code.co_flags, [getattr(each, 'co_flags', 0) for each in code.co_consts])\n"
            "except SyntaxError as error:\n    log(error.msg, error.lineno, error.offset)",
            "same-cpython",
        ),
    ],
    "compiler-options": one_of(["0", "optimize=2", f"{PyCF_ALLOW_TOP_LEVEL_AWAIT:#x}"]),
    "placed-source": [
        *one_of(_nest_scopes(headers) for headers in _SCOPES),
        Rule(3, _nest_scopes("async def f():")),
        Rule(2, _nest_scopes("def f():")),
    ],
    "placed-statement": [
        Rule(8, "<placed>"),
        *one_of(
            [
                "a = <placed>",
                "a += <placed>",
                "<placed> = a",
                "<placed> += a",
                "del <placed>",
                "assert <placed>",
                "if 0: <placed>",
                "print(<bare-suspension>)",
                "a = 1, <bare-suspension>",
                "return <bare-suspension>",
                "<placed>; return 1",
                "def h(a=<placed>): pass",
                "class D(<placed>): pass",
                "for <placed> in a: pass",
                "with a as <placed>: pass",
                "async for a in <placed>: pass",
                "async with <placed>: pass",
            ]
        ),
        *one_of(
            [
                "type A = <placed>",
                "def h[T: <placed>](): pass",
                "class D[T](<placed>): pass",
            ],
            "type-parameters",
        ),
        *one_of(
            ["type A[T = <placed>] = T", "type A[*T = <placed>] = T", "type A[**T = <placed>] = T"],
            "type-defaults",
        ),
        *one_of(
            ["a: <placed> = 1", "def h(a: <placed>): pass", "def h() -> <placed>: pass"],
            "deferred-annotations",
        ),
        Rule(1, "lazy import a; <placed>", "lazy-imports"),
    ],
    "bare-suspension": one_of(["yield", "yield a", "yield from a", "await a"]),
    "placed": [
        Rule(8, "(<bare-suspension>)"),
        Rule(2, "[a async for a in b]"),
        Rule(1, "(a async for a in b)"),
        *one_of(
            [
                "(lambda: <placed>)",
                "(lambda a=<placed>: a)",
                "[<placed> for a in b]",
                "(<placed> for a in b)",
                "{<placed> for a in b}",
                "{a: <placed> for a in b}",
                "[a for a in <placed>]",
                "(a for a in <placed>)",
                "[a for a in b if <placed>]",
                "(a for a in b for c in <placed>)",
            ],
            "recursion",
        ),
        Rule(1, "(*<placed> for a in b)", "recursion comprehension-unpacking"),
    ],
}
