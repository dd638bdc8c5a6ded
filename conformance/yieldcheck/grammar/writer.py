"""Expands symbols into source text, taking each decision from the next byte.

Built-in symbols:
    <n>                 a number that the case has not used yet
    <define KIND>       a name for a new definition, which may be called after <defined>
    <call KIND>         the name of an earlier definition. Calls never form a cycle, so cases end
    <newest KIND>       the name of the latest definition
    <must-yield>        a yield, if the definition has none so far
    <keep>...</keep>    keep(...), unless both sides finalise at once
"""

from typing import Final

from yieldcheck.grammar.rules import CONTEXT_BITS, INDENT, SWITCH_BITS, Part, Production, Symbol
from yieldcheck.grammar.switches import DEFINITIONS

RECURSION: Final[int] = CONTEXT_BITS["recursion"]
TOP: Final[int] = CONTEXT_BITS["top"]
REPEATED: Final[int] = CONTEXT_BITS["repeated"]
YIELDS: Final[int] = CONTEXT_BITS["yield"] | CONTEXT_BITS["delegate"]
PROMPT: Final[int] = SWITCH_BITS["prompt"]

MAX_DEPTH: Final = 4  # of recursive rules; with a `try` in each, still far from the block limit
MAX_CALLS: Final = 12  # that one definition leads to, before it may call only the smallest
TOP_LEVEL_FUEL: Final = 2  # for what lies between definitions
MAX_ONE_BYTE_WEIGHT: Final = 128  # above it, one byte would round the weights too coarsely
LINE_STARTS: Final = ["\n" + " " * (INDENT * level) for level in range(64)]


class Definition:
    def __init__(self, kind: str, name: str) -> None:
        self.kind = kind
        self.name = name
        self.calls = 1


class Decisions:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.position = 0

    def read_byte(self) -> int:
        """Zero once the data runs out, which always leads to a small case."""
        if self.position >= len(self.data):
            return 0
        self.position += 1
        return self.data[self.position - 1]


class Writer:
    """Holds what a program has defined, so that any number of drivers can follow it.

    The switches alone decide which names a driver can call, so a driver for one program serves
    every program with the same switches.
    """

    def __init__(self, switches: int, decisions: Decisions) -> None:
        self.switches = switches
        self.decisions = decisions
        self.defined = 0
        self.definitions: dict[str, list[Definition]] = {}
        self.current = Definition("", "")
        self.has_yield = False
        self.fuel = 0
        self.number = 0
        self.pieces: list[str] = []
        self.pending_indent = -1

    def write(self, symbol: Symbol) -> str:
        self.pieces = []
        self.pending_indent = -1
        self.expand(symbol, RECURSION, 0, 0)
        return "".join(self.pieces).lstrip() + "\n"

    def restart(self, data: bytes, fuel: int, number: int) -> None:
        self.decisions, self.fuel, self.number = Decisions(data), fuel, number
        self.current = Definition("", "")

    def expand(self, symbol: Symbol, context: int, indent: int, depth: int) -> None:
        holds = context | self.defined
        if self.fuel <= 0 or depth >= MAX_DEPTH:
            holds &= ~RECURSION
        production = self.choose(symbol, holds)
        if production.context & RECURSION:
            self.fuel -= 1
            depth += 1
        if production.context & YIELDS and context & TOP:
            self.has_yield = True
        for part in production.parts:
            if part.starts_line:
                self.pending_indent = indent + part.indent
            if part.text:
                self.emit(part.text)
            inner = part.symbol
            if inner is not None:
                self.expand(inner, context & ~part.loses | part.gains, indent + part.indent, depth)
            elif part.builtin:
                self.expand_builtin(part, context)

    def choose(self, symbol: Symbol, holds: int) -> Production:
        """Pick by weight among the productions that apply. Zero bytes pick the first of them."""
        chosen = symbol.fallback
        total_weight = 0
        productions = symbol.get_enabled(self.switches)
        for production in productions:
            if holds & production.context_mask == production.context:
                chosen = production
                total_weight += production.weight
        if total_weight == chosen.weight:
            return chosen
        draw = self.decisions.read_byte() << 8
        if total_weight > MAX_ONE_BYTE_WEIGHT:
            draw |= self.decisions.read_byte()
        remaining = draw * total_weight >> 16
        for production in productions:
            if holds & production.context_mask == production.context:
                remaining -= production.weight
                if remaining < 0:
                    return production
        return chosen

    def emit(self, text: str) -> None:
        if self.pending_indent >= 0:
            self.pieces.append(LINE_STARTS[self.pending_indent])
            self.pending_indent = -1
        self.pieces.append(text)

    def expand_builtin(self, part: Part, context: int) -> None:
        builtin = part.builtin
        if builtin == "n":
            self.number += 1
            self.emit(str(self.number))
        elif builtin == "keep" or builtin == "/keep":
            if not self.switches & PROMPT:
                self.emit("keep(" if builtin == "keep" else ")")
        elif builtin == "call":
            self.emit(self.choose_callee(part.argument, context).name)
        elif builtin == "newest":
            self.emit(self.definitions[part.argument][-1].name)
        elif builtin == "define":
            index = len(self.definitions.get(part.argument, []))
            self.current = Definition(part.argument, DEFINITIONS[part.argument] + str(index))
            self.has_yield = False
            self.fuel = 1 + (self.decisions.read_byte() * 6 >> 8)
            self.emit(self.current.name)
        elif builtin == "defined":
            self.definitions.setdefault(self.current.kind, []).append(self.current)
            self.defined |= CONTEXT_BITS["has-" + self.current.kind]
            self.fuel = TOP_LEVEL_FUEL
        elif builtin == "must-yield":
            if not self.has_yield:
                self.emit("yield")
        else:
            raise ValueError(f"no symbol <{builtin}>")

    def choose_callee(self, kind: str, context: int) -> Definition:
        """Mostly the newest definition, which makes long chains."""
        options = self.definitions[kind]
        draw = self.decisions.read_byte()
        chosen = options[-1] if draw < 160 else options[draw % len(options)]
        if self.current.kind and (context & REPEATED or self.current.calls > MAX_CALLS):
            chosen = options[0]
        self.current.calls += chosen.calls
        return chosen
