"""Rules that make every pair of a block and a jump, or a block and an operation, about as likely.

By the other rules' weights a rare block seldom holds the first suspension, and a rare jump is
seldom inside it. `benchmarks/pair_coverage.py` counts the pairs.
"""

from yieldcheck.grammar.rules import Rule, Rules, one_of

_BODY = "    <pair-body>"
_RAISE = "try:\n    raise KeyError(<n>)\n"
_RAISE_GROUP = 'try:\n    raise ExceptionGroup("group", [KeyError(<n>), IndexError(<n>)])\n'
_GROUP_BODY = "    <pair-body -loop -return>"
_RESUME = 'step(op, "send", None)'
_START = f"a0 = <new-async-generator>\n<make-next>\n{_RESUME}"

RULES: Rules = {
    "outline": [
        Rule(20, "<pair-block>\n<ending>", "pairs"),
        Rule(6, "for item in range(2):\n    <pair-block looping +item>\n<ending>", "await"),
        Rule(30, "for item in range(2):\n    <pair-block looping +item>\n<ending>", "pairs"),
    ],
    "pair-block": [
        *one_of(
            [
                f"try:\n{_BODY}\n<except>",
                f"{_RAISE}except KeyError as error:\n    <pair-body +caught>",
                f"try:\n    log(<n>)\n<except>\nelse:\n{_BODY}",
                f"try:\n    <jump>\nfinally:\n{_BODY}",
                f"for item in ():\n    pass\nelse:\n{_BODY}",
                "for item in (1, 2):\n    <pair-body looping +item>",
            ]
        ),
        Rule(
            2,
            "iterations = [0, 1, 1]\nwhile iterations.pop():\n    <pair-body looping>",
            "!repeated",
        ),
        Rule(1, f"<with>:\n{_BODY}", "has-manager"),
        Rule(1, f"match <value>:\n    case _:\n    {_BODY}", "match"),
        *one_of(
            [
                f"try:\n{_BODY}\nexcept* <group-catch>:\n    <handler -loop -return>",
                f"{_RAISE}except* KeyError:\n{_GROUP_BODY}",
                f"{_RAISE_GROUP}except* KeyError as error:\n    <pair-body -loop -return +caught>",
            ],
            "exception-groups",
        ),
        Rule(2, f"<async-with>:\n{_BODY}", "await has-async-manager"),
        Rule(
            2,
            "async for item in <call async-source>():\n    <pair-body looping +item>",
            "await has-async-source",
        ),
    ],
    "pair-body": [Rule(1, "<pair-pause -recursion>\n<pair-jump>")],
    "pair-pause": [Rule(2, "<pause>"), Rule(2, "await <call awaitable>()", "await has-awaitable")],
    # One operation on the first suspension, then enough resumes to reach the jump.
    "coroutine-scenario": [
        Rule(2, f"c0 = op = <new-coroutine>\n{_RESUME}\n<pair-step>\n<awaiting>", "pairs !asyncio")
    ],
    "async-scenario": [
        Rule(2, f"{_START}\n<pair-step>\n<awaiting>", "pairs"),
        Rule(2, f"{_START}\n<make-op>\n<exhaust-op>\n<async-action>", "pairs"),
    ],
    "pair-step": one_of([_RESUME, 'step(op, "throw", <thrown>)', 'step(op, "close")']),
    "pair-jump": [
        *one_of(["<observation>", "raise", "raise <exception>"]),
        Rule(1, "<jump>"),
        Rule(1, "return", "return"),
        *one_of(["break", "continue"], "loop"),
    ],
}
