"""Rules that run a generator until it is specialised or JIT-compiled, and then change its input.

Specialisers and JITs guess from what a loop has seen. These generators log nothing, so that they
can run thousands of times.
"""

from yieldcheck.grammar.rules import Rule, Rules, guard, when

RULES: Rules = {
    "hot-loop": when("warm-up|jit-warm-up", "<hot-generator>\n<hot-consumer>"),
    "hot-generator": [
        Rule(1, "def hot(items):\n    <hot-body generator>\n    <hot-ending>"),
        Rule(
            1,
            "class Hot:\n    def __init__(self, items):\n        self.items = items\n"
            "    def __await__(self):\n        items = self.items\n        <hot-body generator>\n"
            "async def waiter(items):\n    return await Hot(items)\n"
            "def hot(items):\n    return waiter(items).__await__()",
            "awaits await-protocol",
        ),
        Rule(
            1,
            "async def stream(items):\n    for item in items:\n        yield item\n"
            "async def drain(items):\n"
            "    return [item async for item in <keep>stream(items)</keep>]\n"
            "def hot(items):\n    yield (yield from drain(items).__await__())",
            "async-yields",
        ),
    ],
    "hot-body": [
        Rule(4, "yield from <hot-iterable>"),
        Rule(2, "for item in <hot-iterable>:\n    yield item"),
        Rule(1, "yield from (item for item in <hot-iterable> if item)"),
        Rule(1, "try:\n    <hot-body -recursion>\nfinally:\n    items = None", "recursion"),
        Rule(1, "try:\n    <hot-body -recursion>\nexcept TypeError:\n    yield <n>", "recursion"),
        Rule(1, "yield (yield len(items))"),
        Rule(1, "for item in items:\n    <hot-body -recursion>", "recursion"),
        Rule(1, "if items:\n    <hot-body -recursion>", "recursion"),
        Rule(
            1,
            "try:\n    items[1]\nexcept (IndexError, TypeError):\n    <hot-body -recursion>",
            "recursion",
        ),
    ],
    "hot-iterable": [
        Rule(2, "items"),
        Rule(3, "<builtin-iterable>"),
        Rule(1, "(lambda: (yield from items))()"),
    ],
    "hot-ending": [
        Rule(2, ""),
        Rule(1, "return items"),
        Rule(1, "yield <n>"),
        Rule(1, "yield items[0]"),
    ],
    "hot-consumer": [
        Rule(
            1,
            "def consume(items):\n    <hot-consumption>\n"
            "def repeat(items, times):\n    for _ in range(times):\n"
            "        last = consume(items)\n    return last",
        )
    ],
    "hot-last-step": [Rule(1, "it.send(None)"), Rule(1, "it.throw(TypeError(<n>))")],
    "hot-consumption": [
        Rule(4, "total = 0\nfor item in hot(items):\n    total += 1\nreturn total"),
        Rule(1, "return list(hot(items))"),
        Rule(1, "return [item for item in hot(items)]"),
        Rule(1, "for item in hot(items):\n    return item"),
        Rule(1, "it = hot(items)\nreturn next(it, None), next(it, None), it.close()"),
        Rule(
            1,
            "it = hot(items)\ntry:\n    return it.send(None), it.send(items), <hot-last-step>\n"
            "except Exception as error:\n    return type(error)",
        ),
        Rule(1, "return any(item for item in hot(items))"),
        Rule(1, "def delegate():\n    yield (yield from hot(items))\nreturn list(delegate())"),
    ],
    "warm-up": [
        Rule(0, ""),
        Rule(1, guard("log(repeat(<hot-items>, 70))\n<changed-input>"), "warm-up !jit-warm-up"),
        Rule(1, guard("log(repeat(<hot-items>, <jit-count>))\n<changed-input>"), "jit-warm-up"),
        Rule(3, "", "jit-warm-up"),  # the loop is slow, so about one of a program's drivers has it
    ],
    # Past CPython's thresholds for a loop and for its side exits, or past PyPy's.
    "jit-count": [
        Rule(0, "3000"),
        Rule(3, "5000", "refcounting"),
        Rule(1, "9000", "refcounting"),
    ],
    "cold-input": [Rule(1, "<items>"), Rule(3, "<iterable -recursion>", "prompt")],
    "hot-items": [
        Rule(3, "[<n>]"),
        Rule(1, "(<n>, <n>)"),
        Rule(1, "range(2)"),
        Rule(1, '"ab"'),
        Rule(1, "[]"),
    ],
    # It binds no global, as that would make CPython discard the compiled code.
    "changed-input": [
        Rule(
            1,
            "log(repeat(<hot-items>, 30))\nlog(repeat(<items>, 30))\nlog(repeat([], 30))\n"
            "log(repeat(<hot-items>, 30))\nlog(repeat(<cold-input>, 3))",
        )
    ],
}
