"""The words that a rule can need: contexts, switches and features.

Each program turns a random subset of the switches on (swarm testing), so that a construct is often
seen without the ones that would cut it short or hide its bugs.
"""

from collections.abc import Set
from typing import NamedTuple

DEFINITIONS = {
    "generator": "gen",
    "owner": "Owner",
    "coroutine": "coro",
    "async-generator": "agen",
    "annotated": "typed",
    "function": "func",
    "source": "Source",
    "async-source": "AsyncSource",
    "manager": "Manager",
    "async-manager": "AsyncManager",
    "awaitable": "Pause",
    "token": "Token",
    "error": "Error",
    "broken-error": "Broken",
    "hostile": "Hostile",
}
"""What a program can define, and how each name starts. Once there is one, `has-KIND` holds."""

CONTEXTS = (
    "recursion",  # the definition may grow: every recursive rule needs this
    "top",  # directly in the definition, not in a function nested in it
    "function",
    "locals",  # `x` and `items` are parameters
    "yield",
    "delegate",  # `yield from`
    "await",
    "return",
    "result",  # `return` may have a value
    "assign",  # `:=`
    "loop",  # `break` and `continue`
    "repeated",  # runs many times, so what it calls must be small
    "item",  # `item` is bound
    "caught",  # `error` is bound
    "method",  # `super()` works without arguments
    "self",  # `self` is an instance of an owner class, or the class
    *(f"has-{kind}" for kind in DEFINITIONS),
)

PROMPT = "refcounting finalisation same-version"
"""With these features, a dropped generator is finalised at the same moment on both sides."""


class Switch(NamedTuple):
    percent: int
    features: str = ""
    implies: str = ""
    """Switches that this one turns on too, so that a rare construct meets its usual partners."""
    excludes: str = ""
    """Switches that this one turns off, whatever else implies them."""
    percent_with: tuple[str, int] = ("", 0)
    """A feature, and the value that replaces `percent` for sides that have it."""

    def get_percent(self, features: Set[str]) -> int:
        feature, percent = self.percent_with
        return percent if feature in features else self.percent


# How long a library's frames hold a generator is no promise, even between patch releases.
_LIFETIMES = "prompt tokens drops collections weakrefs"

# A run on a compiler builds only hundreds of programs, so syntax and scopes get more of them.
SWITCHES = {
    "prompt": Switch(100, PROMPT),
    "second-generator": Switch(57),
    "third-generator": Switch(30),
    "second-coroutine": Switch(45),
    "second-async-generator": Switch(33),
    "async-generators-first": Switch(60),
    "broken-errors": Switch(50),
    "branches": Switch(25, implies="jumps"),
    "finally": Switch(65),
    "except": Switch(70),
    "with": Switch(25),
    "loops": Switch(50),
    "jumps": Switch(55),
    "raises": Switch(55),
    "delegation": Switch(65),
    "chains": Switch(15),
    "peers": Switch(35),
    "throws": Switch(75),
    "closes": Switch(60),
    "stops": Switch(45),
    "unusual-throws": Switch(15),
    "unusual-values": Switch(40),
    "unusual-helpers": Switch(35),
    "own-errors": Switch(15, "exception-subclasses"),
    "operators": Switch(30),
    "genexprs": Switch(22, percent_with=("compiled", 35)),
    "scopes": Switch(20, percent_with=("compiled", 35)),
    "unbinding": Switch(6),
    "rare-syntax": Switch(5, percent_with=("compiled", 15)),
    "deep-nesting": Switch(2, implies="async-helpers"),
    "layouts": Switch(12),
    "misuse": Switch(10),
    "sources": Switch(28),
    "functions": Switch(15),
    "consumers": Switch(45),
    "handlers": Switch(45),
    "saved-errors": Switch(15),
    "handling": Switch(50, "exc-info"),
    "groups": Switch(7, "exception-groups", implies="raises throws"),
    "tokens": Switch(25, f"{PROMPT} destructors"),
    "drops": Switch(40, "finalisation"),
    # Without reference counts, one collection costs as much as a hundred cases.
    "collections": Switch(5, "finalisation module-gc module-weakref", implies="unraisable-details"),
    "unraisable-details": Switch(5, "unraisable-hook"),
    "weakrefs": Switch(15, f"{PROMPT} module-weakref"),
    "looks": Switch(50, "gi-running"),
    "frames": Switch(45, "gi-frame"),
    "kept-frames": Switch(25, "frame-lines"),
    "frame-writes": Switch(10, "frame-locals"),
    "awaits": Switch(20, "coroutines"),
    "async-yields": Switch(22, "async-generators await-protocol"),
    "async-helpers": Switch(50, "coroutines"),
    "hooks": Switch(25, "asyncgen-hooks"),
    "settings": Switch(8, "unraisable-hook warnings"),
    "threads": Switch(6, "module-threading"),
    "warm-up": Switch(3),
    # CPython's JIT is an option, so a run that enables it is about it. PyPy's is always on.
    "jit-warm-up": Switch(10, "jit", percent_with=("refcounting", 40)),
    "pairs": Switch(15, implies="with jumps throws closes delegation"),
    "syntax": Switch(6, implies="operators", percent_with=("compiled", 20)),
    "methods": Switch(8, percent_with=("compiled", 30)),
    "annotations": Switch(12, "compiled"),
    "placements": Switch(3, "exec", percent_with=("compiled", 0)),
    "attributes": Switch(6, "same-cpython", implies="looks"),
    "locals-mapping": Switch(4, "frame-locals"),
    "iteration-tools": Switch(5, implies="consumers"),
    "locks": Switch(
        1, "iterator-helpers", implies="iteration-tools", excludes=f"peers {_LIFETIMES}"
    ),
    "inspection": Switch(3, "module-inspect module-types module-traceback", excludes=_LIFETIMES),
    "contextlib": Switch(4, "module-contextlib", implies="throws raises", excludes=_LIFETIMES),
    "asyncio": Switch(
        2,
        "event-loop coroutines await-protocol",
        implies="awaits",
        excludes=f"threads {_LIFETIMES}",
    ),
    "tracing": Switch(
        6, implies="branches loops async-helpers", excludes="warm-up jit-warm-up races"
    ),
    "debugging": Switch(
        3, "same-cpython settrace", excludes="tracing threads asyncio warm-up jit-warm-up races"
    ),
    "monitors": Switch(35, "monitoring"),  # `debugging` uses sys.monitoring, not sys.settrace
    "relays": Switch(35, "compiled", implies="delegation throws"),
    "races": Switch(6, "free-threading module-threading"),
}
