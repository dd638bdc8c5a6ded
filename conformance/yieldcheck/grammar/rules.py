"""How rules are written, and the form in which the writer reads them.

A rule is a weight, a template and the words that it needs (`!word` for one that must not hold;
`a|b` for a rule repeated with each). In a template, `<name>` expands another symbol, and
`<name +word -word>` does so in a changed context. `writer` lists the built-in symbols. A symbol's
first rule must need nothing: it is the fallback. A line that expands to nothing is left out.
Weights count only among the rules that apply, so a rule behind a switch costs the others nothing.
"""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import product
from typing import Final, NamedTuple

from yieldcheck.grammar.switches import CONTEXTS, SWITCHES
from yieldcheck.model.features import FEATURES, SAME_CPYTHON

CONTEXT_BITS: Final = {word: 1 << index for index, word in enumerate(CONTEXTS)}
SWITCH_BITS: Final = {word: 1 << index for index, word in enumerate(SWITCHES)}
INDENT: Final = 4

_FLOW: Final = "-top -yield -delegate -await -return -result -loop -method"
_MODIFIERS: Final = {
    "plain": "-yield -delegate -await -method",
    "nested": f"{_FLOW} -caught",  # the body of a nested function
    "generator": "+function +yield +delegate +return +result +assign",
    "coroutine": "+function +await +return +result +assign",
    "async-generator": "+function +yield +await +return +assign",
    "looping": "+loop +repeated",
}
# Basic syntax that too many rules use for each to list it, by the text that shows its use.
_IMPLICIT_FEATURES: Final = {
    "nonlocal": "nonlocal ",
    "generator-exit": "GeneratorExit",
    "generator-return": "return (yield",
}
_HOLE: Final = re.compile(r"<([a-z/][^<>]*)>")


class Rule(NamedTuple):
    weight: int
    template: str
    needs: str = ""


Rules = Mapping[str, Sequence[Rule]]


def when(needs: str, template: str) -> list[Rule]:
    """The rules of a symbol that is `template` where `needs` holds, and nothing run_step."""
    return [Rule(0, ""), Rule(1, template, needs)]


def one_of(templates: Iterable[str], needs: str = "") -> list[Rule]:
    """Equally likely rules."""
    return [Rule(1, template, needs) for template in templates]


def merge_rules(*tables: Rules) -> Rules:
    """Join `tables`. A later table adds its rules to the symbols of an earlier one."""
    merged: dict[str, list[Rule]] = {}
    for table in tables:
        for name, rules in table.items():
            merged.setdefault(name, []).extend(rules)
    return merged


def suite(header: str, *lines: str) -> str:
    return f"{header}:\n" + textwrap.indent("\n".join(lines), " " * INDENT)


def define_class(kind: str, *members: str) -> str:
    return suite(f"class <define {kind}>", *members) + "\n<defined>"


def define_function(kind: str, keyword: str, *lines: str) -> str:
    return suite(f"{keyword} <define {kind}>(<parameters>)", *lines) + "\n<defined>"


def guard(*lines: str) -> str:
    """`lines`, with any exception that they raise recorded and suppressed."""
    return suite("try", *lines) + "\nexcept BaseException as error:\n    caught(error)"


class Part:
    """A piece of a template: a line break, then text, then a hole. Any may be absent."""

    def __init__(self, starts_line: bool, indent: int, text: str) -> None:
        self.starts_line = starts_line
        self.indent = indent
        self.text = text
        self.symbol: Symbol | None = None
        self.builtin = ""
        self.argument = ""
        self.gains = 0
        self.loses = 0


class Production:
    def __init__(self, parts: list[Part], needs: Sequence[str], weight: int) -> None:
        self.parts = parts
        self.weight = weight
        self.context = _combine_bits(CONTEXT_BITS, needs, "")
        self.context_mask = self.context | _combine_bits(CONTEXT_BITS, needs, "!")
        self.switches = _combine_bits(SWITCH_BITS, needs, "")
        self.switch_mask = self.switches | _combine_bits(SWITCH_BITS, needs, "!")


class Symbol:
    def __init__(self) -> None:
        self.fallback = Production([], [], 0)
        self.productions: list[Production] = []
        self._enabled: tuple[int, list[Production]] = (-1, [])

    def get_enabled(self, switches: int) -> list[Production]:
        """The productions that `switches` allow. The last result is cached for a family's cases."""
        cached_switches, enabled = self._enabled
        if switches != cached_switches:
            enabled = [
                each for each in self.productions if switches & each.switch_mask == each.switches
            ]
            self._enabled = (switches, enabled)
        return enabled


def build_symbols(rules: Rules, features: Set[str]) -> dict[str, Symbol]:
    """The rules that sides with these features can run."""
    unsupported_texts = [text for name, text in _IMPLICIT_FEATURES.items() if name not in features]
    symbols = {name: Symbol() for name in rules}
    for name, symbol in symbols.items():
        assert not rules[name][0].needs, f"the first rule of <{name}> must need nothing"
        symbol.fallback = Production(_parse(rules[name][0].template, symbols), [], 0)
        for rule in rules[name]:
            if any(text in rule.template for text in unsupported_texts):
                continue
            parts = _parse(rule.template, symbols)
            for needs in product(*[word.split("|") for word in rule.needs.split()]):
                if "result" in needs and "generator-return" not in features:
                    needs += ("!yield",)
                if rule.weight and all(_is_supported(word, features) for word in needs):
                    symbol.productions.append(Production(parts, needs, rule.weight))
    return symbols


def _is_supported(word: str, features: Set[str]) -> bool:
    name = word.removeprefix("!")
    if name in CONTEXT_BITS or name in SWITCH_BITS:
        return True
    assert name in FEATURES or name == SAME_CPYTHON, f"no context, switch or feature {name}"
    return (name in features) == (name == word)


def _combine_bits(table: Mapping[str, int], words: Sequence[str], sign: str) -> int:
    return sum({table.get(word[len(sign) :], 0) for word in words if word.startswith(sign)})


def _parse(template: str, symbols: Mapping[str, Symbol]) -> list[Part]:
    parts: list[Part] = []
    for number, line in enumerate(template.split("\n")):
        indent = (len(line) - len(line.lstrip())) // INDENT
        pieces = _HOLE.split(line.lstrip())
        for index in range(0, len(pieces), 2):
            part = Part(number > 0 and index == 0, indent, pieces[index])
            if index + 1 < len(pieces):
                _fill_hole(part, pieces[index + 1].split(), symbols)
            elif not (part.text or part.starts_line):
                continue
            parts.append(part)
    return parts


def _fill_hole(part: Part, words: Sequence[str], symbols: Mapping[str, Symbol]) -> None:
    if words[0] not in symbols:
        part.builtin, part.argument = words[0], " ".join(words[1:])
        return
    part.symbol = symbols[words[0]]
    for change in " ".join([_MODIFIERS.get(word, word) for word in words[1:]]).split():
        if change[0] == "+":
            part.gains |= CONTEXT_BITS[change[1:]]
        else:
            part.loses |= CONTEXT_BITS[change[1:]]
