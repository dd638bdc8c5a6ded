"""Rules for generators and coroutines with annotated variables, for compilers.

A compiler keeps such values unboxed, in C variables that it must save at each suspension. These
rules are well typed, so that a compiler which checks types accepts them.
"""

from yieldcheck.grammar.rules import Rule, Rules, define_function, one_of, suite

_BODY = "<typed-statement {0}>\n<typed-statement {0}>\nlog(<typed-suspension {0}>)\n<typed-ending>"


def _build_rule(kind: str, keyword: str, needs: str = "") -> list[Rule]:
    header = f"{keyword} <define annotated>(count: int, ratio: float, text: str)"
    caller = define_function(kind, "def", 'return <newest annotated>(<n>, 0.5, "a")')
    template = f"{suite(header, _BODY.format(kind))}\n<defined>\n{caller}"
    return [Rule(24, template, f"annotations {needs}")]


RULES: Rules = {
    "generator": _build_rule("generator", "def"),
    "coroutine": _build_rule("coroutine", "async def", "has-awaitable"),
    "typed-suspension": [
        Rule(0, "(await <call awaitable>())"),
        Rule(3, "(yield <typed-result>)", "yield"),
        Rule(1, "(yield from [count, <n>])", "delegate"),
    ],
    "typed-result": one_of(["count", "ratio", "(count, ratio)", "[text]"]),
    "typed-ending": [Rule(1, "log(count, ratio, text)\nreturn <typed-result>")],
    "integer": [
        *one_of(["<n>", "count", "len(text)", "count * 2**64"]),
        Rule(4, "int(not <typed-suspension>)"),
        Rule(3, "(<integer> + <integer>)", "recursion"),
        Rule(1, "(<integer>, ratio, <integer>)[0]", "recursion"),
        Rule(1, "(<integer> if count > <integer> else <integer>)", "recursion"),
    ],
    "typed-statement": [
        *one_of(
            [
                "count += <integer>",
                "ratio = ratio * 2 + bool(<integer>)",
                "text += str(<integer>)",
                "count, ratio = <integer>, ratio + 1",
                "log(count + 1, ratio / 2, <integer>, text)",
            ]
        ),
        *one_of(
            [
                "for index in range(len(text[:1]), 3):\n    <typed-statement>\n    log(index)",
                "for letter in text[:2]:\n    <typed-statement>\n    log(letter)",
                "if <integer> > 1:\n    <typed-statement>\n    return <typed-result>",
                "try:\n    <typed-statement>\nexcept KeyError:\n    <typed-statement>",
                "try:\n    <typed-statement>\nfinally:\n    <typed-statement>",
                "try:\n    return <integer>, ratio\nfinally:\n    <typed-statement>",
            ],
            "recursion",
        ),
    ],
}
