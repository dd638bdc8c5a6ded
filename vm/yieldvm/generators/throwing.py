"""`throw`: raise an exception at the yield, or pass it on to the delegate."""

import types
from typing import Any

from yieldvm.bytecode.instructions import NULL
from yieldvm.generators.base import (
    THROW,
    Resumable,
    as_resumable,
    get_delegate,
    get_live_frame,
    get_state,
    is_finished,
    is_host_generator,
    notify_observer,
)
from yieldvm.generators.closing import close_delegate
from yieldvm.generators.delegation import begin_forwarding, end_forwarding
from yieldvm.generators.resuming import check_unavailable, raise_at_yield, resume
from yieldvm.generators.sending import check_yielded
from yieldvm.rules import RULES
from yieldvm.runtime.arguments import check_argument_count
from yieldvm.runtime.frame import FORWARDING, SUSPENDED
from yieldvm.runtime.host_calls import issue_warning
from yieldvm.runtime.protocols import get_type_name, is_instance, is_subclass
from yieldvm.runtime.proxy_frames import (
    get_traceback,
    is_builtin_exception,
    set_traceback,
    strip_vm_entries,
)
from yieldvm.runtime.raising import (
    GENERATOR_EXIT,
    create_exception,
    is_exception,
    is_exception_class,
)
from yieldvm.runtime.thread import ThreadState


def call_throw(generator: Resumable, thread: ThreadState, args: tuple[object, ...]) -> object:
    """The method: `throw(error)`, or the deprecated `throw(cls, value, traceback)`."""
    check_argument_count("throw", args, 3)
    warn_if_deprecated("throw", args)
    return throw(generator, thread, args, True)


def warn_if_deprecated(method: str, args: tuple[object, ...]) -> None:
    if len(args) > 1:
        message = (
            f"the (type, exc, tb) signature of {method}() is deprecated, "
            "use the single-arg signature instead."
        )
        issue_warning(message, DeprecationWarning, None)


def throw(
    generator: Resumable, thread: ThreadState, args: tuple[object, ...], exit_closes_delegate: bool
) -> object:
    """`aclose` and `athrow` pass GeneratorExit on as a throw, so a delegate can still await."""
    notify_observer(THROW, generator, args[0])
    if RULES.throw_marks_running_first and get_state(generator) > SUSPENDED:
        check_unavailable(generator)
    errors: list[BaseException] = []
    if get_delegate(generator) is not NULL:
        if exit_closes_delegate and _is_generator_exit(args[0]):
            close_delegate(generator, thread, errors)
        else:
            yielded = _throw_to_delegate(generator, thread, args, exit_closes_delegate, errors)
            if yielded is not NULL:
                return yielded  # the delegate handled it, and this frame never ran
    # An error from the delegate is raised at the `yield from`. If that is a StopIteration, a
    # handler that the compiler put there makes its value the result of the expression.
    raise_at_yield(generator, errors.pop() if errors else _create_thrown_error(generator, args))
    return check_yielded(generator, resume(generator, thread, False))


def _is_generator_exit(error: object) -> bool:
    if is_exception_class(error):
        return is_subclass(error, GENERATOR_EXIT)
    return is_instance(error, GENERATOR_EXIT)


def _throw_to_delegate(
    generator: Resumable,
    thread: ThreadState,
    args: tuple[object, ...],
    exit_closes_delegate: bool,
    errors: list[BaseException],
) -> object:
    """Return what the delegate yields, or NULL if it has no `throw` or raised into `errors`."""
    frame = get_live_frame(generator)
    delegate = get_delegate(generator)
    resumable = as_resumable(delegate)
    method: Any = None
    if resumable is None:
        method = _call_marked_running(generator, getattr, (delegate, "throw", NULL))
    if method is NULL or frame.state != SUSPENDED:
        return NULL
    reserved_bytes = begin_forwarding(frame, thread)
    frame.back = thread.top  # linked, so that the delegate's `f_back` is this frame
    thread.top = frame
    yielded = NULL
    try:
        if resumable is not None:
            yielded = throw(resumable, thread, args, exit_closes_delegate)
        elif len(args) > 1 and is_host_generator(delegate):
            yielded = method(_normalize_arguments(args))  # or it would repeat the warning
        else:
            yielded = method(*args)
    except BaseException as error:
        errors.append(strip_vm_entries(error))
    thread.top = frame.back
    frame.back = None
    end_forwarding(frame, thread, reserved_bytes)
    return yielded


def _call_marked_running(generator: Resumable, function: Any, args: tuple[object, ...]) -> Any:
    """From 3.15 the generator counts as running during the guest code that prepares a throw."""
    if not RULES.throw_marks_running_first or is_finished(generator):
        return function(*args)
    frame = get_live_frame(generator)
    state = frame.state
    frame.state = FORWARDING
    try:
        return function(*args)
    finally:
        frame.state = state


def _create_thrown_error(generator: Resumable, args: tuple[Any, ...]) -> BaseException:
    error: BaseException
    first = args[0]
    if len(args) == 1 and is_builtin_exception(first):  # no guest code can run
        try:
            error = first()
        except TypeError as failure:  # it requires arguments
            error = strip_vm_entries(failure)
    elif len(args) == 1 and is_exception(first):
        error = first
    else:
        error = _call_marked_running(generator, _normalize_arguments, (args,))
    return error


def _normalize_arguments(args: tuple[Any, ...]) -> BaseException:
    first = args[0]
    value = args[1] if len(args) > 1 else None
    traceback = args[2] if len(args) > 2 else None
    if traceback is not None and type(traceback) is not types.TracebackType:
        raise TypeError("throw() third argument must be a traceback object")
    error: BaseException
    if is_exception_class(first):
        try:
            error = _instantiate(first, value)
        except BaseException as failure:  # thrown in place of the error that was not created
            if get_traceback(strip_vm_entries(failure)) is None:
                set_traceback(failure, traceback)
            return failure
    elif not is_exception(first):
        raise TypeError(
            "exceptions must be classes or instances deriving from BaseException, "
            f"not {get_type_name(first)}"
        )
    elif value is not None:
        raise TypeError("instance exception may not have a separate value")
    else:
        error = first
    if traceback is not None:
        set_traceback(error, traceback)
    return error


def _instantiate(cls: Any, value: Any) -> BaseException:
    if value is not None and is_exception(value) and issubclass(type(value), cls):
        instance: BaseException = value
        return instance
    error = create_exception(cls, value)
    # If `__new__` returned an instance of another class, CPython calls the class again with it.
    actual_class: object = type(error)
    return error if actual_class is cls else create_exception(cls, error)
