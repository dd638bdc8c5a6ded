"""Rules for statements. Generators, helpers' methods and drivers all draw on them."""

from yieldcheck.grammar.rules import Rule, Rules, one_of

_LOOP_BODY = "<body looping +item>"
_GROUP_HANDLER = "<handler -loop -return>"

RULES: Rules = {
    # A body is likely to suspend, so that an operation finds the generator inside it.
    "body": [
        Rule(5, "<pause>"),
        Rule(4, "<pause>\n<block>"),
        Rule(2, "<statement>\n<pause>"),
        Rule(2, "<block>"),
        Rule(3, "<pause>\nif <condition>:\n    <jump>", "branches loop"),
        Rule(4, "<compound>\n<maybe-jump>", "recursion"),
    ],
    "block": [
        Rule(5, "<statement>\n<maybe-jump>"),
        Rule(3, "<statement>\n<statement>\n<maybe-jump>"),
    ],
    "handler": [
        Rule(3, "log(<n>)\n<maybe-jump>"),
        Rule(3, "<observation>\n<block>"),
        Rule(3, "<pause>\n<observation>\n<maybe-jump>"),
        Rule(1, "<jump>"),
        # Operands and variables must survive a suspension that is above a pending exception.
        Rule(2, "log(<value>, <suspension>, <value>)\nlog(x)", "locals"),
    ],
    "maybe-jump": [
        Rule(5, ""),
        Rule(2, "<jump>"),
        Rule(3, "if <condition>:\n    <jump>", "branches"),
    ],
    "condition": [
        Rule(1, "not <value>"),
        Rule(1, "x is None", "locals"),
        Rule(1, "x", "locals"),
        Rule(2, "<item-test>", "item"),
        Rule(1, "<suspension>"),
    ],
    # Most loops are over 0, 1, 2 or 1, 2, so these differ from one iteration to the next.
    "item-test": one_of(["item", "item == 1", "item != 1"]),
    "jump": [
        Rule(1, "pass"),
        Rule(2, "return", "jumps return"),
        Rule(4, "return <expression>", "jumps return result"),
        Rule(4, "break", "jumps loop"),
        Rule(4, "continue", "jumps loop"),
        Rule(4, "raise <exception>", "raises"),
        Rule(1, "raise", "raises"),
        Rule(2, "raise", "raises caught"),
        Rule(1, "raise error", "raises caught"),
        Rule(1, "raise <exception> from <cause>", "raises exception-cause"),
        Rule(1, "raise <not-exception>", "raises misuse"),
    ],
    "cause": [
        Rule(1, "None"),
        Rule(1, "<exception>"),
        Rule(2, "error", "caught"),
        Rule(1, "<not-exception>", "misuse"),
    ],
    "pause": [
        Rule(0, "log(<n>)"),
        Rule(7, "yield <value>", "yield"),
        Rule(5, "log(<suspension>)"),
        Rule(2, "x = <suspension>", "locals"),
        Rule(6, "yield from <iterable>", "delegate delegation"),
        Rule(5, "await <awaitable>", "await"),
        Rule(4, "log(<operation>)", "operators recursion"),
    ],
    "statement": [
        Rule(3, "log(<n>)"),
        Rule(10, "<pause>"),
        Rule(3, "log(<expression>)"),
        Rule(3, "log(<consumption>)", "consumers await async-yields recursion !repeated"),
        Rule(6, "<observation>"),
        Rule(14, "<compound>", "recursion"),
        Rule(3, "<assignment>", "locals recursion"),
        Rule(3, "x = <call token>(<n>)", "locals has-token"),
        Rule(3, "log(<drive>)", "peers recursion"),
        Rule(3, "<step>", "peers recursion"),
        Rule(4, "<nested-definition>", "scopes locals recursion"),
        Rule(3, "del x", "unbinding locals top"),
        Rule(3, "<rare-statement>", "rare-syntax recursion"),
        Rule(2, "<own-frame-action>", "kept-frames function frame-stack"),
    ],
    "observation": [
        Rule(2, "log(<n>)"),
        Rule(2, "log(x)", "locals"),
        Rule(5, "caught(error)", "caught"),
        Rule(5, "handling(sys.exc_info())", "handling"),
        Rule(3, "look(<any-slot>)", "looks"),
        Rule(2, "look_frame(<slot-frame>)", "frames"),
        Rule(2, "look_frame(sys._getframe())", "frames function frame-stack"),
        Rule(
            1,
            'log([name for name in sorted(locals()) if name in ("x", "item")])',
            "frames locals top",
        ),
        Rule(2, "look_frame(kept)", "kept-frames"),
        Rule(3, "log(ref and ref() is None)", "weakrefs"),
    ],
    "own-frame-action": [
        Rule(3, "globals().update(kept=sys._getframe())"),
        Rule(1, 'step(kept or sys._getframe(), "clear")', "frame-clear"),
        Rule(4, 'sys._getframe().f_locals["x"] = <value>\nlog(x)', "frame-writes locals top"),
    ],
    "any-slot": [Rule(3, "<peer>"), Rule(4, "c0", "awaits"), Rule(4, "a0", "async-yields")],
    "slot-frame": [
        Rule(3, "<g>.gi_frame"),
        Rule(4, "c0.cr_frame", "awaits"),
        Rule(4, "a0.ag_frame", "async-yields ag-frame"),
    ],
    "assignment": [
        Rule(4, "x = <expression>"),
        Rule(1, "x, y = <expression>, <expression>"),
        Rule(1, "x, y = <iterable>", "consumers"),
        # CPython calls a helper's `__iter__` twice here, which the language does not promise.
        Rule(1, "x, *y = <iterable>", "consumers !repeated same-cpython"),
        Rule(1, "x, *y = <new-generator>", "consumers !repeated has-generator !same-cpython"),
        Rule(1, "x = [<n>]\nx += [<expression -assign>]", "operators"),
        Rule(1, "x = [<n>, <n>]\nx[not <expression -assign>] = <expression -assign>", "operators"),
        Rule(1, "x = [[]]\nx[0] += [<expression -assign>]", "operators"),
        Rule(2, "items = <iterable -locals>", "delegation"),
    ],
    "compound": [
        Rule(1, "if <expression>:\n    <body>\n<maybe-else>"),
        Rule(4, "if <condition>:\n    <body>\n<maybe-else>", "branches"),
        Rule(8, "try:\n    <body>\nfinally:\n    <handler>", "finally"),
        Rule(10, "try:\n    <body>\n<except>\n<maybe-else>", "except"),
        Rule(
            3, "try:\n    <body>\n<except>\n<maybe-else>\nfinally:\n    <handler>", "except finally"
        ),
        Rule(1, "try:\n    <body>\nexcept KeyError:\n    <handler>\n<except>", "except"),
        Rule(
            4,
            "try:\n    raise KeyError(<n>)\nexcept KeyError as error:\n    <body +caught>",
            "except",
        ),
        Rule(1, "try:\n    raise <exception>\nfinally:\n    <body>", "finally raises"),
        Rule(2, "try:\n    <jump>\nfinally:\n    <body>", "finally jumps"),
        Rule(8, f"try:\n    <body>\nexcept* <group-catch>:\n    {_GROUP_HANDLER}", "groups"),
        Rule(10, "<with>:\n    <body>", "has-manager"),
        Rule(10, "<async-with>:\n    <body>", "has-async-manager await"),
        Rule(4, f"for item in <items>:\n    {_LOOP_BODY}\n<maybe-else>", "loops"),
        Rule(4, f"for item in <iterable>:\n    {_LOOP_BODY}\n<maybe-else>", "loops !repeated"),
        Rule(2, "<while>", "loops !repeated"),
        # A generator that outlasts any number of throws and closes.
        Rule(
            3,
            "for item in range(4):\n    try:\n        <pause +repeated +item>\n"
            "    <except looping>",
            "except !repeated",
        ),
        Rule(
            5,
            f"async for item in <async-iterable>:\n    {_LOOP_BODY}\n<maybe-else>",
            "await !repeated has-async-generator|has-async-source",
        ),
        Rule(2, f"for item in (\n    <iterable>\n):\n    {_LOOP_BODY}", "loops layouts !repeated"),
        Rule(
            1,
            f"for item in range(1 + (not <suspension>)):\n    {_LOOP_BODY}\n<maybe-else>",
            "loops operators !repeated",
        ),
        Rule(
            3,
            f"async for item in (\n    <async-iterable>\n):\n    {_LOOP_BODY}",
            "await !repeated layouts has-async-generator|has-async-source",
        ),
        Rule(
            3,
            "try:\n    raise IndexError(<n>)\nexcept IndexError:\n    yield from <new-generator>",
            "except delegate delegation has-generator",
        ),
    ],
    # The observation runs in the same resume as a throw, but no longer in its handler.
    "catching-loop": [
        Rule(
            1,
            "for item in range(3):\n    try:\n        <pause +repeated +item>\n"
            "    except <catch>:\n        pass\n    <after-handler>",
        )
    ],
    "after-handler": [Rule(1, "<observation>"), Rule(3, "handling(sys.exc_info())", "handling")],
    "except": [
        Rule(4, "except <catch> as error:\n    <handler +caught>"),
        Rule(4, "except <catch>:\n    <handler -caught>"),
        Rule(1, "except:\n    <handler -caught>"),
        Rule(1, "except (<catch>, <catch>)[not <suspension>]:\n    <handler -caught>", "operators"),
    ],
    "group-catch": [
        Rule(2, "KeyError"),
        Rule(1, "GeneratorExit"),
        Rule(1, "StopIteration"),
        Rule(1, "BaseException"),
    ],
    "maybe-else": [Rule(4, ""), Rule(1, "else:\n    <block>")],
    "with": [
        Rule(4, "with <call manager>()"),
        Rule(2, "with <call manager>() as x", "locals"),
        Rule(1, "with <call manager>(), <call manager>()"),
        Rule(1, "with [<call manager>(), <suspension>][0]", "operators"),
        Rule(3, "with (\n    <call manager>()\n)", "layouts"),
    ],
    "async-with": [
        Rule(4, "async with <call async-manager>()"),
        Rule(2, "async with <call async-manager>() as x", "locals"),
        Rule(1, "async with <call async-manager>(), <call async-manager>()"),
        Rule(3, "async with (\n    <call async-manager>()\n)", "layouts"),
    ],
    # Each turn uses up an item before anything can skip that, so the loop ends.
    "while": [
        Rule(
            1, "iterations = [0, 1, 1]\nwhile iterations.pop():\n    <body looping>\n<maybe-else>"
        ),
        Rule(
            1,
            "iterations = [0, 1, 1]\nwhile iterations.pop() and not <suspension +repeated>:\n"
            "    <block looping>",
        ),
    ],
    "nested-definition": [
        Rule(
            3,
            "def inner():\n    <maybe-nonlocal>\n    yield <value -item>\n"
            "    <body nested generator -item>\nitems = <keep>inner()</keep>\n<use-items>",
        ),
        Rule(
            2, "def inner(x=<expression>):\n    <block nested +return +result -item>\nlog(inner())"
        ),
        Rule(
            1,
            "def inner(depth):\n    for item in range(depth):\n"
            "        log((yield from <keep>inner(item)</keep>))\n"
            "    return (yield depth)\nitems = <keep>inner(2)</keep>\n<use-items>",
            "!tokens !weakrefs !drops",  # the closure is a reference cycle
        ),
        Rule(
            6,
            "async def inner():\n    <maybe-nonlocal>\n    <body nested coroutine -item>\n"
            "log(await <keep>inner()</keep>)",
            "await",
        ),
        Rule(
            4,
            "async def inner():\n    <maybe-nonlocal>\n    yield <value -item>\n"
            "    <pause nested async-generator -item>\n"
            "async for item in <keep>inner()</keep>:\n    <pause +item +repeated>",
            "await async-yields !repeated",
        ),
        Rule(
            1, "class Inner(*[object, <suspension>][:1]):\n    y = x\nlog(Inner.y)", "local-classes"
        ),
    ],
    "maybe-nonlocal": [Rule(1, "nonlocal x"), Rule(1, "x = <n>")],
    "use-items": [Rule(1, "log(next(items))"), Rule(3, "yield from items", "delegate")],
    "rare-statement": [
        Rule(1, "assert <expression>, <expression>"),
        Rule(1, "yield <value>, <value>", "yield"),
        Rule(1, "yield <n>, *<items>", "yield"),
        Rule(1, "return <n>, *<items>", "return result"),
        Rule(1, "raise KeyError(<expression>) from IndexError(<expression>)", "exception-cause"),
        Rule(1, "del [<n>, <n>][not <expression>]"),
        Rule(1, "y: object = <expression>", "function"),
        Rule(
            2,
            "match <expression>:\n    case None if <expression>:\n        <body>\n"
            "    case _:\n        <body>",
            "match",
        ),
    ],
}
