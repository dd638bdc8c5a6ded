"""Host code objects and functions that the VM builds. This module is never compiled."""

import builtins
import dis
import functools
import opcode
import sys
from collections.abc import Callable, Generator
from types import CellType, CodeType, FrameType, FunctionType
from typing import Any, NoReturn

from yieldvm.host.audit import call_muted
from yieldvm.host.vm_code import PROXY_MARKER, is_vm_code

CACHE_COUNTS = bytes(vars(opcode)["_inline_cache_entries"].get(name, 0) for name in dis.opname)

_NOP = bytes([dis.opmap["NOP"], 0])
_CO_OPTIMIZED_AND_NEWLOCALS = 0x3
_CO_VARARGS_AND_VARKEYWORDS = 0xC


def muted[**P, R](function: Callable[P, R]) -> Callable[P, R]:
    """Decorate a function that takes positional arguments so that it raises no audit event."""
    return functools.partial(call_muted, function)


def run_pending_calls() -> None:
    """Entering any interpreted function lets the host run signals, threads and the collector."""


def _yield_nothing() -> Generator[None]:
    return
    yield


def _make_restore_error() -> Callable[[BaseException], NoReturn]:
    finished = _yield_nothing()
    next(finished, None)
    return finished.throw  # type: ignore[return-value]


# Raises an exception exactly as it is. A `raise` statement would rewrite its __context__.
restore_error = _make_restore_error()


def call_from_stack(stack: list[Any]) -> object:
    """Call `stack[-1]`. The callee owns its arguments, as nothing here keeps a reference."""
    return stack.pop()(*stack.pop(), **stack.pop())


def relay_calls(stack: list[Any], errors: list[BaseException]) -> Generator[None]:
    """At each resume, do what `call_from_stack` does and push the result or the error."""
    while True:
        yield
        try:
            stack.append(stack.pop()(*stack.pop(), **stack.pop()))
        except BaseException as error:
            errors.append(error)
        # Leaving a compiled `except` block copies an outer handled exception into this generator.
        if sys.exception() is not None:
            _set_handled_exception(None)


@muted
def make_traceback_code(code: CodeType) -> CodeType:
    """Return an empty generator's code whose frame reads as a frame of `code` in a traceback."""
    empty = _yield_nothing.__code__
    return empty.replace(
        # Under a profiler, CPython fills an array as long as the code from the line table.
        co_code=empty.co_code + _NOP * ((len(code.co_code) - len(empty.co_code)) // 2),
        co_name=code.co_name,
        co_qualname=code.co_qualname,
        co_filename=code.co_filename,
        co_firstlineno=code.co_firstlineno,
        co_linetable=code.co_linetable,
    )


@muted
def relocate_code(template: CodeType, guest_code: CodeType, line: int) -> CodeType:
    """Return a copy of `template` that reads as being at `line` of `guest_code`."""
    return template.replace(
        co_name=guest_code.co_name,
        co_qualname=guest_code.co_qualname,
        co_filename=guest_code.co_filename,
        co_firstlineno=line,
        co_linetable=_make_line_table(template.co_code),
        co_names=(*template.co_names, PROXY_MARKER),
    )


def _make_line_table(bytecode: bytes | bytearray) -> bytes:
    return b"\xe8\x00" * (len(bytecode) // 2)  # for each code unit: same line, no columns


@muted
def find_foreign_frame(boundary: object) -> FrameType | None:
    """Return the innermost frame that is not the VM's own, unless `boundary` comes first.

    This must stay interpreted. Called from C, `sys._getframe()` can return an uninitialised frame.
    """
    frame = sys._getframe().f_back
    while frame is not None and frame is not boundary and is_vm_code(frame.f_code):
        frame = frame.f_back
    return frame


def _assemble(template: CodeType, steps: list[tuple[str, int]]) -> CodeType:
    bytecode = bytearray()
    for opname, oparg in [("RESUME", 0), *steps, ("RETURN_VALUE", 0)]:
        for shift in (24, 16, 8):
            if oparg >> shift:
                bytecode += bytes([dis.EXTENDED_ARG, oparg >> shift & 255])
        bytecode += bytes([dis.opmap[opname], oparg & 255])
        bytecode += bytes(2 * CACHE_COUNTS[dis.opmap[opname]])
    return template.replace(co_code=bytes(bytecode), co_linetable=_make_line_table(bytecode))


@functools.lru_cache(maxsize=1024)
@muted
def borrow_instruction(
    opname: str, oparg: int, input_count: int, output_count: int, name: str
) -> FunctionType:
    """Return one host instruction as a function from its stack inputs to a list of its outputs.

    It is to MATCH_CLASS or UNPACK_EX what `operator.add` is to BINARY_OP: the way to reach an
    operation on ordinary values, with its wording, where the host has no function for it.
    """
    steps = []
    for index in range(input_count):
        steps += [("LOAD_FAST", index), ("DELETE_FAST", index)]
    steps += [(opname, oparg), ("BUILD_LIST", output_count)]
    template = run_pending_calls.__code__.replace(
        co_argcount=input_count,
        co_nlocals=input_count,
        co_varnames=tuple(f"input{index}" for index in range(input_count)),
        co_names=(name,),
        co_stacksize=input_count + output_count + 2,
    )
    return FunctionType(_assemble(template, steps), globals())


_set_handled_exception = borrow_instruction("POP_EXCEPT", 0, 1, 0, "")


@functools.lru_cache(maxsize=1024)
@muted
def make_import_code(
    name: str, oparg: int, level: int, from_list: object, is_optimized: bool
) -> CodeType:
    """Return code that executes one IMPORT_NAME and returns the result."""
    flags = _CO_OPTIMIZED_AND_NEWLOCALS if is_optimized else 0
    template = run_pending_calls.__code__.replace(
        co_names=(name,), co_consts=(level, from_list), co_stacksize=2, co_flags=flags
    )
    return _assemble(template, [("LOAD_CONST", 0), ("LOAD_CONST", 1), ("IMPORT_NAME", oparg)])


@muted
def make_signature_checker(code: CodeType, qualname: str, defaults: Any, kwdefaults: Any) -> Any:
    """Return an empty host function with the parameters of `code`, to word a failed call."""
    star_flags = code.co_flags & _CO_VARARGS_AND_VARKEYWORDS
    parameter_count = code.co_argcount + code.co_kwonlyargcount + star_flags.bit_count()
    empty = run_pending_calls.__code__.replace(
        co_argcount=code.co_argcount,
        co_posonlyargcount=code.co_posonlyargcount,
        co_kwonlyargcount=code.co_kwonlyargcount,
        co_nlocals=parameter_count,
        co_varnames=code.co_varnames[:parameter_count],
        co_flags=run_pending_calls.__code__.co_flags | star_flags,
        co_qualname=qualname,
    )
    return FunctionType(empty, {}, None, defaults, None, kwdefaults)


@muted
def wrap_alias_evaluator(function: Any) -> Any:
    """A type alias accepts only a host function to evaluate its value."""

    def forward(format: Any = 1, /) -> object:
        if format <= 2:
            return function(format)
        import annotationlib  # for the other formats it reads the code, which must be the guest's

        return annotationlib.call_evaluate_function(function, format)

    forward.__code__ = forward.__code__.replace(co_qualname=function.__code__.co_qualname)
    forward.__module__ = function.__module__
    return forward


def call_with_star(callee: Any, arguments: Any) -> object:
    return callee(*arguments)


def build_class(run_body: Callable[[Any], object], /, *args: Any, **kwargs: Any) -> Any:
    """`__build_class__`, with `run_body(namespace)` for the body: it takes host functions only."""
    body = call_muted(FunctionType, _CLASS_BODY_CODE, globals(), None, None, (CellType(run_body),))
    return builtins.__build_class__(body, *args, **kwargs)


def _make_class_body_code(run_body: Any) -> CodeType:
    """Return the code of a class scope that passes its namespace to its one free variable."""
    code = (lambda: run_body(locals())).__code__
    return code.replace(co_flags=code.co_flags & ~_CO_OPTIMIZED_AND_NEWLOCALS)


_CLASS_BODY_CODE = _make_class_body_code(None)
