"""Starting a frame: on a call from guest code, from the host, or in `execute`."""

import builtins
import types
from typing import Any, Final, final

from yieldvm import hazards
from yieldvm.bytecode.decoder import find_entry
from yieldvm.bytecode.instructions import RETURN_GENERATOR
from yieldvm.bytecode.program import (
    CO_COROUTINE,
    CO_GENERATOR,
    CO_ITERABLE_COROUTINE,
    CO_OPTIMIZED,
    CO_RESUMABLE,
    get_program,
)
from yieldvm.generators.async_generator import AsyncGenerator
from yieldvm.generators.base import Resumable
from yieldvm.generators.coroutine import Coroutine, compute_origin
from yieldvm.generators.generator import AwaitableGenerator, Generator
from yieldvm.host.audit import get_raw_address
from yieldvm.host.emulation import hide_vm_frames
from yieldvm.interpreter import loop
from yieldvm.interpreter.operands import suspend
from yieldvm.interpreter.tracing.lines import load_line_table
from yieldvm.interpreter.tracing.state import (
    RAISE,
    TRACING,
    adopt_host_tracers,
    has_tools,
    has_unwind_tools,
    restore_host_tracers,
)
from yieldvm.runtime.binding import bind_arguments
from yieldvm.runtime.frame import CREATED, Frame
from yieldvm.runtime.function import Evaluator, Function, get_builtins, install_evaluator
from yieldvm.runtime.raising import restore_error, take_error
from yieldvm.runtime.stack import HOST_FRAME, get_current_frame
from yieldvm.runtime.thread import ThreadState, enter_from_host, tick


def start_frame(frame: Frame, thread: ThreadState) -> object:
    """Run a new frame: to its end, or to where it becomes a generator."""
    program = frame.program
    if not program.instructions:
        find_entry(program, 0, program.stack_base)
    if program.flags & CO_RESUMABLE:
        generator = _create_generator(frame, thread)
        frame.generator_address = get_raw_address(generator)
        return generator
    tick(thread)
    result = loop.run_frame(frame, thread)
    if frame.error is not None:
        restore_error(take_error(frame))
    return result


def _create_generator(frame: Frame, thread: ThreadState) -> Resumable:
    first = frame.program.instructions[0]
    if first.op == RETURN_GENERATOR:
        frame.pc = 1
        suspend(frame, first, CREATED)
    else:
        _run_prologue(frame, thread)
    flags = frame.program.flags
    if flags & CO_GENERATOR:
        return AwaitableGenerator(frame) if flags & CO_ITERABLE_COROUTINE else Generator(frame)
    if flags & CO_COROUTINE:
        return Coroutine(frame, compute_origin(thread))
    return AsyncGenerator(frame)


def _run_prologue(frame: Frame, thread: ThreadState) -> None:
    """The frame is not on the stack yet, and has no events."""
    if TRACING.is_active and frame.program.has_prologue_resume():
        load_line_table(frame.program)
    try:
        loop.dispatch(frame, thread)
    except BaseException:
        if has_unwind_tools(frame.program) or has_tools(frame.program, RAISE):
            hazards.record_hazard(hazards.PROLOGUE_FAILS_UNDER_TOOL)
        raise


@final
class _LoopEvaluator(Evaluator):
    def call(self, function: Function, args: tuple[object, ...], kwargs: dict[str, Any]) -> object:
        if function.vm_program.is_finalizer:
            hazards.count_finalizer()
        thread = enter_from_host()
        if len(args) > 1 and type(args[-1]) is HOST_FRAME and type(args[-2]) is int:
            args = (*args[:-1], get_current_frame(thread))  # for a signal handler
        return start_frame(bind_arguments(function, args, kwargs), thread)


install_evaluator(_LoopEvaluator())


def run_code(
    code: types.CodeType, namespace: Any, local_names: object, closure: tuple[object, ...] | None
) -> object:
    function = Function(get_program(code), namespace, get_builtins(namespace))
    function.vm_closure = closure
    frame = bind_arguments(function, (), None)
    if not frame.program.flags & CO_OPTIMIZED:
        frame.namespace = local_names
    return start_frame(frame, enter_from_host())


def _execute(code: types.CodeType, namespace: dict[str, Any]) -> object:
    """Run a module-level code object on the VM with `namespace` as its globals, as `eval` would."""
    if not isinstance(code, types.CodeType) or code.co_freevars:
        raise TypeError("execute() needs a code object without free variables")
    namespace.setdefault("__builtins__", builtins.__dict__)
    if TRACING.has_been_active:
        get_program(code).forget_tracing()  # a caller may run one code object for many cases
    has_adopted = adopt_host_tracers()
    try:
        return run_code(code, namespace, namespace, None)
    finally:
        if has_adopted:
            restore_host_tracers()


execute: Final = hide_vm_frames(_execute)
