"""Rules for chains of compiled and interpreted code.

A compiler takes a case's program and leaves its driver to the interpreter. The driver defines
relays, which delegate to their argument, and any new generator may be wrapped in one.
"""

from yieldcheck.grammar.rules import Rule, Rules, suite, when


def _build_relay_bodies(delegation: str, pause: str) -> list[Rule]:
    delegate = f"return ({delegation} inner)"
    handler = "except BaseException as error:\n    caught(error)"
    return [
        Rule(2, delegate),
        Rule(3, f"try:\n    {delegate}\n{handler}\nlog({pause})\nreturn <n>"),
        Rule(2, f"try:\n    {delegate}\nfinally:\n    log({pause})"),
        Rule(1, f"try:\n    raise IndexError(<n>)\nexcept IndexError:\n    {delegate}"),
    ]


def _build_call_rules(relay: str, kind: str) -> list[Rule]:
    return [Rule(1, f"<keep>{relay}(<keep><call {kind}>(<arguments>)</keep>)</keep>", "relays")]


RULES: Rules = {
    "relays": when(
        "relays",
        suite("def relay(inner)", "<relay-body>") + "\n<relay-pause>\n<await-relay>\n<async-relay>",
    ),
    "relay-pause": when(
        "awaits|async-yields",
        suite("class RelayPause", "def __await__(self):", "    return (yield <n>)"),
    ),
    "await-relay": when("awaits", suite("async def await_relay(inner)", "<await-relay-body>")),
    "async-relay": when(
        "async-yields",
        suite(
            "async def async_relay(inner)",
            "try:",
            "    async for item in inner:",
            "        log((yield item))",
            "finally:",
            "    await RelayPause()",
        ),
    ),
    "relay-body": _build_relay_bodies("yield from", "(yield <n>)"),
    "await-relay-body": _build_relay_bodies("await", "await RelayPause()"),
    "new-generator": _build_call_rules("relay", "generator"),
    "new-coroutine": _build_call_rules("await_relay", "coroutine"),
    "new-async-generator": _build_call_rules("async_relay", "async-generator"),
}
