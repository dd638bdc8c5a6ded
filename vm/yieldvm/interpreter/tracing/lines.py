"""Where a line event can occur."""

import dis

from yieldvm.bytecode.decoder import get_next_offset
from yieldvm.bytecode.program import Program
from yieldvm.interpreter.tracing.state import LINE, TRACING, get_trace, has_tools

# These continue the line of whichever instruction leads to them.
_CONTINUATIONS = ("END_ASYNC_FOR", "END_FOR", "END_SEND", "RESUME", "POP_ITER")


def get_jump_target(bytecode: bytes, offset: int, oparg: int) -> int:
    distance = -2 * oparg if "BACKWARD" in dis.opname[bytecode[offset]] else 2 * oparg
    return get_next_offset(bytecode, offset) + distance


def get_line_starts(program: Program) -> set[int]:
    """Return the offsets that begin a line, and those that a jump or an exception can lead to."""
    if program.line_starts is None:
        program.line_starts = _find_line_starts(program)
    return program.line_starts


def has_line_tools(program: Program) -> bool:
    return (TRACING.tracer_count > 0 and get_trace() is not None) or has_tools(program, LINE)


def load_line_table(program: Program) -> None:
    """CPython builds it when a frame is entered, and `f_lineno` reads it from then on."""
    if has_line_tools(program):
        get_line_starts(program)


def _find_line_starts(program: Program) -> set[int]:
    bytecode = program.bytecode
    starts: set[int] = set()
    current_line: int | None = None
    oparg = 0
    offset: int = program.find_first_resume()
    while offset < len(bytecode):
        opname = dis.opname[bytecode[offset]]
        oparg = oparg << 8 | bytecode[offset + 1]
        if opname not in _CONTINUATIONS and program.get_line(offset) != current_line:
            current_line = program.get_line(offset)
            starts.add(offset)
        if "JUMP" in opname or opname in ("FOR_ITER", "SEND"):
            target = get_jump_target(bytecode, offset, oparg)
            target += 0 if "JUMP" in opname else 2  # past END_FOR or END_SEND
            if dis.opname[bytecode[target]] != "POP_ITER":
                starts.add(target)
        if opname != "EXTENDED_ARG":
            oparg = 0
        offset = get_next_offset(bytecode, offset)
    for handler in program.get_handlers():
        if dis.opname[bytecode[handler.offset]] != "END_ASYNC_FOR":
            starts.add(handler.offset)
    return {start for start in starts if program.get_line(start) is not None}
