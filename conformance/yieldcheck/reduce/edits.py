"""Edits to source text. Editing text keeps the layout, which line numbers depend on."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from textwrap import indent
from typing import NamedTuple

from yieldcheck.compare.constructs import map_parents, parse_source

type Located = ast.stmt | ast.expr | ast.ExceptHandler | ast.arg | ast.keyword

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
SUSPENSIONS = (ast.Yield, ast.YieldFrom, ast.Await)
_ATOMS = (
    ast.Name,
    ast.Constant,
    ast.Call,
    ast.List,
    ast.ListComp,
    ast.Dict,
    ast.Attribute,
    ast.Subscript,
    ast.GeneratorExp,
)
# A `pass` at the top level, or beside another statement of its block.
_REDUNDANT_PASS = re.compile(r"^pass\n|^( +)pass\n(?=\1\S)|(?<=[^:]\n) +pass\n", re.MULTILINE)
_LINE = re.compile(r".*\n|.+")
_DEFINITION = re.compile(
    r"^(?:@.*\n)*(?:(?:async )?def|class|import(?= \w+\n)) (\w+).*\n(?:[ )].*\n)*", re.MULTILINE
)


class Edit(NamedTuple):
    start: int
    stop: int
    text: str


class Source:
    """Parsed text. Edits of statements replace whole lines."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tree = parse_source(text)
        self.lines: list[str] = _LINE.findall(text)
        self._line_starts = [0, 0, *accumulate(map(len, self.lines))]

    @cached_property
    def nodes(self) -> list[ast.AST]:
        """Outer nodes first."""
        return [self.tree, *self.parents]

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        return map_parents(self.tree)

    @cached_property
    def has_unused_definition(self) -> bool:
        return remove_unused_definitions(self.text) != self.text

    def find_ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        """The innermost first."""
        while node in self.parents:
            node = self.parents[node]
            yield node

    def get_span(self, node: Located) -> tuple[int, int]:
        assert node.end_lineno is not None and node.end_col_offset is not None
        start = self._get_offset(node.lineno, node.col_offset)
        return start, self._get_offset(node.end_lineno, node.end_col_offset)

    def get_text(self, node: Located) -> str:
        start, stop = self.get_span(node)
        return self.text[start:stop]

    def get_operand(self, node: ast.expr) -> str:
        """The text of `node`, in parentheses unless it binds as tightly as a call."""
        text = self.get_text(node)
        return text if isinstance(node, _ATOMS) else f"({text})"

    def get_block(self, statements: Sequence[ast.stmt]) -> str:
        """The lines of `statements` without their indentation."""
        first, last = get_line_range(statements)
        return "".join(line[statements[0].col_offset :] for line in self.lines[first - 1 : last])

    def replace_node(self, node: Located, text: str) -> Edit:
        return Edit(*self.get_span(node), text)

    def replace_statements(self, statements: Sequence[ast.stmt], block: str) -> Edit:
        margin = " " * statements[0].col_offset
        text = "".join(f"{margin}{line}\n" for line in block.splitlines())
        return self.replace_lines(*get_line_range(statements), text)

    def replace_lines(self, first: int, last: int, text: str) -> Edit:
        return Edit(self._line_starts[first], self._line_starts[last + 1], text)

    def replace_all(self, text: str) -> Edit:
        """The edit spans only the lines that change, so that it can be combined with others."""
        lines = _LINE.findall(text)
        head = _count_common_lines(self.lines, lines)
        tail = _count_common_lines(self.lines[head:][::-1], lines[head:][::-1])
        changed = "".join(lines[head : len(lines) - tail])
        return self.replace_lines(head + 1, len(self.lines) - tail, changed)

    def combine_edits(self, edits: Iterable[Edit]) -> Edit:
        return self.replace_all(self.apply_edits(edits))

    def select_disjoint(self, edits: Iterable[Edit]) -> list[Edit]:
        """Each edit that does not overlap an earlier one."""
        accepted: list[Edit] = []
        for edit in edits:
            if all(edit.stop <= other.start or other.stop <= edit.start for other in accepted):
                accepted.append(edit)
        return accepted

    def apply_edits(self, edits: Iterable[Edit]) -> str:
        text = self.text
        for start, stop, replacement in sorted(self.select_disjoint(edits), reverse=True):
            text = text[:start] + replacement + text[stop:]
        while "pass\n" in text and (shorter := _REDUNDANT_PASS.sub("", text, count=1)) != text:
            text = shorter
        return text

    def _get_offset(self, line_number: int, column: int) -> int:
        line = self.lines[line_number - 1]
        if not line.isascii():  # `column` counts UTF-8 bytes
            column = len(line.encode()[:column].decode())
        return self._line_starts[line_number] + column


def _count_common_lines(first: list[str], second: list[str]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))


def remove_unused_definitions(text: str) -> str:
    """A definition mostly uses earlier ones, so one scan from the end finds them."""
    for match in reversed(list(_DEFINITION.finditer(text))):
        before, after = text[: match.start()], text[match.end() :]
        if not _mentions(after, match[1]) and not _mentions(before, match[1]):
            text = before + after
    return text


def _mentions(text: str, name: str) -> bool:
    return name in text and bool(re.search(rf"{name}\b(?<!\w{name})", text))


def get_line_range(statements: Sequence[ast.stmt | ast.ExceptHandler]) -> tuple[int, int]:
    first = statements[0].lineno - len(getattr(statements[0], "decorator_list", ()))
    assert statements[-1].end_lineno is not None
    return first, statements[-1].end_lineno


def unparse_compactly(node: ast.AST) -> str:
    """`ast.unparse` without blank lines, and with double quotes as in generated cases."""
    text = re.sub(r"\n+", "\n", ast.unparse(node)).lstrip("\n")
    return (text if '"' in text or "\\" in text else text.replace("'", '"')) + "\n"


def guard_block(block: str) -> str:
    """`block` in the handler with which a driver records an exception."""
    body = indent(block.rstrip("\n"), "    ")
    return f"try:\n{body}\nexcept BaseException as error:\n    caught(error)\n"
