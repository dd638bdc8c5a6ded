"""What the VM knows about one code object. Its bytecode is decoded only as it is reached."""

import dis
from types import CodeType
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from yieldvm.bytecode.instructions import NO_INDEX, NULL, SWITCH, Instruction
from yieldvm.host.audit import get_address

CO_OPTIMIZED: Final = 0x1
CO_VARARGS: Final = 0x4
CO_VARKEYWORDS: Final = 0x8
CO_GENERATOR: Final = 0x20
CO_COROUTINE: Final = 0x80
CO_ITERABLE_COROUTINE: Final = 0x100
CO_ASYNC_GENERATOR: Final = 0x200
CO_RESUMABLE: Final = CO_GENERATOR | CO_COROUTINE | CO_ASYNC_GENERATOR

PROGRAM_CACHE_SIZE: Final = 128

_RESUME: Final[int] = dis.opmap["RESUME"]
_STOP_CHECK: Final[int] = dis.opmap[
    "CALL_INTRINSIC_1"
]  # begins the handler round a generator's body


@final
@mypyc_attr(acyclic=True)
class Handler:
    """A row of the exception table: an error in `start` to `end` goes to `offset`."""

    def __init__(self, start: i64, end: i64, offset: i64, top: i64, pushes_lasti: bool) -> None:
        self.start = start
        self.end = end
        self.offset = offset
        self.top = top
        self.pushes_lasti = pushes_lasti
        self.target: i64 = NO_INDEX
        self.only_checks_stop = False  # it re-raises anything but a Stop(Async)Iteration


@final
class Program:
    def __init__(self, code: CodeType) -> None:
        self.code = code
        self.name = code.co_name
        self.is_lambda = self.name == "<lambda>"
        self.is_finalizer = self.name == "__del__"
        self.qualname = code.co_qualname
        self.flags: i64 = code.co_flags
        self.positional_count: i64 = code.co_argcount
        self.parameter_count: i64 = code.co_argcount + code.co_kwonlyargcount
        self.has_plain_signature = self.parameter_count == self.positional_count and not (
            self.flags & (CO_VARARGS | CO_VARKEYWORDS)
        )

        names = list(code.co_varnames)
        for name in code.co_cellvars:
            if name not in names:
                names.append(name)
        self.first_free: i64 = len(names)
        names.extend(code.co_freevars)
        self.variables = names
        self.stack_base: i64 = len(names)
        self.empty_slots: list[object] = [NULL] * (len(names) + code.co_stacksize)

        self.bytecode = code.co_code
        self.instructions: list[Instruction] = []
        self.entries: dict[int, int] = {}  # bytecode offset -> index in `instructions`
        self.handlers: list[Handler] | None = None
        self.lines: list[int | None] | None = None
        self.nested_programs: dict[int, Program] | None = None
        self.traceback_code: Any = None
        self.proxy_codes: dict[object, object] | None = None

        self.is_instrumented = False
        self.inactive_entries: dict[int, int] | None = None  # those of the other form
        self.tools_version: i64 = 0  # of the tracing state when this code last ran
        self.traces_opcodes = False  # CPython switches that on for the code, not for one frame
        self.line_starts: set[int] | None = None
        self.traced_counts: dict[int, int] | None = None  # of executions, by offset

    def set_instrumented(self, is_instrumented: bool) -> None:
        """Select the form that jumps lead to. Running frames reach it at their next instruction."""
        if is_instrumented == self.is_instrumented:
            return
        self.is_instrumented = is_instrumented
        self.entries, self.inactive_entries = self.inactive_entries or {}, self.entries
        for instruction in self.instructions:
            instruction.target = NO_INDEX
            if instruction.op == SWITCH:
                instruction.op = instruction.base_op
            elif is_instrumented and instruction.is_ordinary_entry:
                instruction.base_op = instruction.op
                instruction.op = SWITCH
        for handler in self.get_handlers():
            handler.target = NO_INDEX

    def count_traced_execution(self, offset: int) -> int:
        if self.traced_counts is None:
            self.traced_counts = {}
        count = self.traced_counts[offset] = self.traced_counts.get(offset, 0) + 1
        return count

    def forget_tracing(self) -> None:
        """Make this and the nested programs behave as code that has never been traced."""
        self.line_starts = self.traced_counts = None
        self.traces_opcodes = False
        for nested in (self.nested_programs or {}).values():
            nested.forget_tracing()

    def get_nested_program(self, index: int, code: CodeType) -> Program:
        if self.nested_programs is None:
            self.nested_programs = {}
        program = self.nested_programs.get(index)
        if program is None:
            program = self.nested_programs[index] = Program(code)
        return program

    def find_first_resume(self) -> i64:
        """Return the offset at which the body begins. A RESUME of kind 4 only opens a prologue."""
        offset: i64 = 0
        while self.bytecode[offset] != _RESUME or self.bytecode[offset + 1] & 7 == 4:
            offset += 2
        return offset

    def has_prologue_resume(self) -> bool:
        return _RESUME in self.bytecode[: self.find_first_resume() : 2]

    def get_handlers(self) -> list[Handler]:
        handlers = self.handlers
        if handlers is None:
            handlers = _parse_exception_table(self.code.co_exceptiontable, self.stack_base)
            for handler in handlers:
                handler.only_checks_stop = self.bytecode[handler.offset] == _STOP_CHECK
            self.handlers = handlers
        return handlers

    def find_handler(self, offset: i64) -> Handler | None:
        handlers = self.get_handlers()
        low: i64 = 0
        high: i64 = len(handlers)
        while low < high:
            middle = (low + high) >> 1
            if offset < handlers[middle].start:
                high = middle
            elif offset >= handlers[middle].end:
                low = middle + 1
            else:
                return handlers[middle]
        return None

    def get_line(self, offset: i64) -> int | None:
        lines = self.lines
        if lines is None:
            lines = []
            for start, end, line in self.code.co_lines():
                for _ in range(start, end, 2):
                    lines.append(line)
            self.lines = lines
        return lines[offset >> 1] if offset >> 1 < len(lines) else None


def _parse_exception_table(table: bytes, stack_base: i64) -> list[Handler]:
    numbers: list[int] = []
    number = 0
    for byte in table:  # six bits to a byte, most significant first; bit 6 means "more"
        number = number << 6 | byte & 63
        if not byte & 64:
            numbers.append(number)
            number = 0
    handlers = []
    for row in range(0, len(numbers), 4):
        start = 2 * numbers[row]
        end = start + 2 * numbers[row + 1]
        depth = numbers[row + 3]
        top = stack_base + (depth >> 1)
        handlers.append(Handler(start, end, 2 * numbers[row + 2], top, depth & 1 == 1))
    return handlers


_program_cache: Final[dict[object, Program]] = {}


def get_program(code: CodeType) -> Program:
    """Return the program of a top-level code object. Nested code belongs to its parent's."""
    address = get_address(code)
    program = _program_cache.get(address)
    if program is None:
        if len(_program_cache) >= PROGRAM_CACHE_SIZE:
            _program_cache.clear()
        program = _program_cache[address] = Program(code)
    return program
