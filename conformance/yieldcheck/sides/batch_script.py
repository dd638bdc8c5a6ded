"""Writes a batch as one plain script, in which every case is source text at module level.

Compiling costs more than running, so consecutive cases that share a program or a driver become one
loop, which holds each program and driver once. The probe lives in a closure, where no case can
rebind a name that it uses.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from textwrap import indent
from typing import NamedTuple

from yieldcheck.model.case import Case
from yieldcheck.portable.probe import PROBE_FUNCTIONS
from yieldcheck.sides.bundle import find_dependencies, find_words, get_definitions
from yieldcheck.sides.embedding import (
    INDENT,
    find_bound_globals,
    get_flags,
    indent_source,
    may_share_code,
)

_MAX_GROUP_CASES = 32  # each case tests every branch of its loop
_PUBLIC_NAMES = ", ".join(PROBE_FUNCTIONS)
_OPTIONAL_IMPORT = "try:\n    import {0}\nexcept Exception:\n    {0} = None\n"
# A row is a case's program and driver (indexes in its loop), flags, and arguments of `begin_case`.
_SCRIPT_FUNCTIONS = """
initial, rows = {}, []
def start(is_streaming, is_noting):
    initial.update(variables)
    start_batch(is_streaming, is_noting)
def load(*new_rows):
    if rows:
        raise SyntaxError("'break' outside a loop")
    rows.extend(new_rows)
def begin():
    if rows:
        begin_case(*rows[0][3:])
    return len(rows) > 0
def is_part(column, index):
    return rows[0][column] == index
def fail(error):
    record_uncaught(error, rows[0][2])
def end():
    %s
    end_case(variables, initial, rows.pop(0)[2])
"""
# Builtins that the probe binds for itself, since a case may use their names for its variables.
_SHADOWABLE = {
    *("bool", "dict", "getattr", "hasattr", "int", "isinstance", "len", "list", "print"),
    *("range", "repr", "sorted", "str", "tuple", "type"),
}
_HARNESS_NAMES = "start, load, begin, is_part, fail, end"


class ScriptOptions(NamedTuple):
    probe_setup: str
    has_live_globals: bool = True
    """Whether changing the result of `globals()` changes the module's variables."""
    counts_jit: bool = False
    is_streaming: bool = False
    is_noting: bool = False
    runs_cases: bool = True
    """Otherwise they are only compiled."""


class BatchScript(NamedTuple):
    source: str
    part_lines: list[tuple[int, int, str]]
    """For each program and driver: its first line, its last, and its source."""

    def find_part_at(self, line: int) -> str | None:
        return next((part for first, last, part in self.part_lines if first <= line <= last), None)


def write_script(cases: Sequence[Case], options: ScriptOptions) -> BatchScript:
    pieces = [_write_prelude(options)]
    line_count = pieces[0].count("\n")
    part_lines: list[tuple[int, int, str]] = []
    flags = get_flags(cases)
    # An executor outlives its case, so it tells which case ran JIT code only if none is shared.
    for group in _group_cases(cases, 1 if options.counts_jit else _MAX_GROUP_CASES):
        # Alone, a case is in no loop, so a stray `break` is refused as it is anywhere else.
        body = [f"{'while' if len(group) > 1 else 'if'} yc_begin():\n    try:\n"]
        line_count += 3
        columns: list[dict[str, tuple[int, int]]] = [{}, {}]
        for column, parts in enumerate(columns):
            for index in group:
                source = split_case(cases[index])[column]
                if source not in parts:
                    text = indent_source(source)
                    body.append(
                        f"      if yc_is_part({column}, {len(parts)}):\n{text}{INDENT}pass\n"
                    )
                    offset = line_count + 1
                    parts[source] = len(parts), offset
                    line_count = offset + text.count("\n") + 1
                    part_lines.append((offset + 1, line_count, source))
        body.append(
            "    except BaseException as yc_error:\n      yc_fail(yc_error)\n    yc_end()\n"
        )
        if not options.has_live_globals:
            body.append(_write_deletion([cases[index] for index in group]))
        line_count += 3 + (not options.has_live_globals)
        rows = []
        for index in group:
            program, driver = split_case(cases[index])
            (program_index, program_offset) = columns[0][program]
            (driver_index, driver_offset) = columns[1][driver]
            offsets = program_offset, driver_offset + 1, driver_offset - program.count("\n")
            rows.append((program_index, driver_index, flags[index], *offsets))
        pieces += [f"yc_load({', '.join(map(str, rows * options.runs_cases))})\n", *body]
    return BatchScript("".join(pieces), part_lines)


def split_case(case: Case) -> tuple[str, str]:
    """The two parts that a script holds apart."""
    return (case.program, case.driver) if case.probed else (case.source, "")


def _group_cases(cases: Sequence[Case], max_size: int) -> Iterator[range]:
    start, sources = 0, set[str]()
    for index, case in enumerate(cases):
        parts = set(filter(None, case[:2])) if may_share_code(case) else set()
        if index and (index - start >= max_size or sources.isdisjoint(parts)):
            yield range(start, index)
            start, sources = index, set()
        sources |= parts
    if cases:
        yield range(start, len(cases))


def _write_deletion(cases: Sequence[Case]) -> str:
    sources = {source for case in cases for source in split_case(case)}
    bound = {name for source in sources for name in find_bound_globals(source)}
    names = sorted({"yc_error", *filter(str.isidentifier, bound)} - {"__name__"})
    return (
        f"    {' = '.join(names)} = None; del {', '.join(names)}; {_PUBLIC_NAMES} = yc_functions\n"
    )


@lru_cache(maxsize=16)
def _write_prelude(options: ScriptOptions) -> str:
    definitions = get_definitions("harness") | {
        name: _OPTIONAL_IMPORT.format(name) for name in ("gc", "sys")
    }
    if not options.is_streaming:  # quicker, and a case that fills memory is run again alone
        definitions["record"] = "record = EVENTS.append\n"
    tail = options.probe_setup + _SCRIPT_FUNCTIONS % (
        "note_jit_code(variables)" if options.counts_jit else "pass"
    )
    if options.is_noting:
        tail += "MODULE_FRAMES.append(sys._getframe(1))\n"
    tail += f"return ({_PUBLIC_NAMES}), {_HARNESS_NAMES}\n"
    used = find_dependencies(find_words(tail), definitions)
    names = dict.fromkeys(["gc", "sys", *definitions])
    body = "".join(definitions[name] for name in names if name in used) + tail
    bound = sorted(name for name in find_words(body) if name in _SHADOWABLE)
    variables = "globals()" if options.has_live_globals else "{}"
    exported = ", ".join(f"yc_{name}" for name in _HARNESS_NAMES.split(", "))
    return (
        "# A batch of yieldcheck's cases, after the probe. It prints the trace of each.\n"
        f"def yc_load_probe(variables, {', '.join(f'{name}={name}' for name in bound)}):\n"
        f"{indent(body, '    ')}"
        f"yc_functions, {exported} = yc_load_probe({variables})\n"
        f"{_PUBLIC_NAMES} = yc_functions\n"
        f"yc_start({options.is_streaming}, {options.is_noting})\n"
    )
