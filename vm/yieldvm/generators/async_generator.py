"""Asynchronous generators, and the awaitables that drive them.

The frame suspends for two reasons. At an `await` its value is meant for the event loop, and the
awaitable passes it up. At a `yield` its value is the awaitable's own result, a StopIteration.
CPython tells the two apart by wrapping the value of a `yield`; the VM asks the frame.
"""

import sys
from typing import Any, Final, NoReturn, final

from mypy_extensions import i64

from yieldvm import hazards
from yieldvm.bytecode.instructions import NO_INDEX
from yieldvm.generators import closing, sending, throwing
from yieldvm.generators.base import FINALIZE, Resumable, get_live_frame, is_finished
from yieldvm.generators.finalization import finalize_on_release
from yieldvm.rules import RULES
from yieldvm.runtime.arguments import (
    check_argument_count,
    get_only_argument,
    reject_arguments,
    reject_keywords,
)
from yieldvm.runtime.frame import Frame
from yieldvm.runtime.host_calls import call_hook, issue_warning
from yieldvm.runtime.protocols import is_instance, keep_alive
from yieldvm.runtime.proxy_frames import strip_vm_entries
from yieldvm.runtime.raising import GENERATOR_EXIT, STOP_ASYNC_ITERATION, report_unraisable
from yieldvm.runtime.thread import ThreadState, enter_from_host

# An awaitable's state.
NEW: Final = 0
STARTED: Final = 1
DONE: Final = 2

# The method that made it.
ASEND: Final = 0
ATHROW: Final = 1
ACLOSE: Final = 2
_METHOD_NAMES: Final = ["asend", "athrow", "aclose"]


@final
class AsyncGenerator(Resumable):
    __slots__ = ("vm_finalizer", "vm_has_hooks", "vm_is_closed", "vm_is_running")

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self.vm_finalizer: Any = None
        self.vm_has_hooks = False
        self.vm_is_running = False  # an awaitable has started, even if the frame is in an `await`
        self.vm_is_closed = False

    def __aiter__(self) -> AsyncGenerator:
        return self

    def __anext__(self) -> object:
        return create_send_awaitable(self, None)

    def asend(self, /, *args: object, **kwargs: object) -> object:
        return create_send_awaitable(self, get_only_argument(self, "asend", args, kwargs))

    def athrow(self, /, *args: object, **kwargs: object) -> object:
        if kwargs:
            raise TypeError("athrow() takes no keyword arguments")
        throwing.warn_if_deprecated("athrow", args)
        _install_hooks(self)
        if RULES.athrow_checks_arguments_early:
            check_argument_count("athrow", args, 3)
        return ThrowAwaitable(self, ATHROW, _rotate(args, 1))

    def aclose(self, /, *args: object, **kwargs: object) -> object:
        reject_arguments(self, "aclose", args, kwargs)
        _install_hooks(self)
        return ThrowAwaitable(self, ACLOSE, None)

    def __del__(self) -> None:
        if self.vm_frame is not None:
            finalize_on_release(self)

    def vm_finalize(self) -> None:
        """Clean-up may have to await, which only an event loop can do, through its hook."""
        if self.vm_finalizer is not None and not self.vm_is_closed:
            call_hook(self.vm_finalizer, self)
        else:
            closing.close(self, enter_from_host(), FINALIZE)

    def vm_describe_finalization(self) -> str:
        has_hook = self.vm_finalizer is not None and not self.vm_is_closed
        return "finalizing generator" if has_hook else "closing generator"


def _install_hooks(generator: AsyncGenerator) -> None:
    if not generator.vm_has_hooks:
        generator.vm_has_hooks = True
        hooks = sys.get_asyncgen_hooks()
        generator.vm_finalizer = hooks.finalizer
        if hooks.firstiter is not None:
            call_hook(hooks.firstiter, generator)


def create_send_awaitable(generator: AsyncGenerator, value: object) -> SendAwaitable:
    _install_hooks(generator)
    return SendAwaitable(generator, ASEND, value)


def _rotate(args: tuple[object, ...], count: int) -> tuple[object, ...]:
    """Convert to or from the stored order. A tuple frees its last item first."""
    return args[count:] + args[:count] if RULES.athrow_frees_first_argument_first else args


class Awaitable:
    """One call of `asend`, `athrow` or `aclose`. It can be awaited once."""

    __slots__ = ("vm_generator", "vm_input", "vm_method", "vm_state")

    def __init__(self, generator: AsyncGenerator, method: i64, value: Any) -> None:
        self.vm_generator = generator
        self.vm_input = value  # the value to send, or the arguments to throw
        self.vm_method = method
        self.vm_state: i64 = NEW

    def __await__(self) -> Any:
        return self

    def __iter__(self) -> Awaitable:
        return self

    def __next__(self) -> object:
        return _check_awaited(self, advance_awaitable(self, enter_from_host(), None))

    def send(self, /, *args: object, **kwargs: object) -> object:
        value = get_only_argument(self, "send", args, kwargs)
        return _check_awaited(self, advance_awaitable(self, enter_from_host(), value))

    def throw(self, /, *args: object, **kwargs: object) -> object:
        reject_keywords(self, "throw", kwargs)
        return _throw_into_awaitable(self, args)

    def close(self, /, *args: object, **kwargs: object) -> None:
        reject_arguments(self, "close", args, kwargs)
        if self.vm_state == DONE:
            return
        try:
            _throw_into_awaitable(self, (GeneratorExit,))
        except (StopIteration, StopAsyncIteration, GeneratorExit) as error:
            strip_vm_entries(error)
            return
        raise RuntimeError("coroutine ignored GeneratorExit")

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"cannot pickle {type(self).__name__!r} object")

    def __del__(self) -> None:
        if self.vm_state == NEW:
            hazards.count_finalizer()
            _warn_never_awaited(self.vm_generator, _METHOD_NAMES[self.vm_method])


@final
class SendAwaitable(Awaitable):
    __slots__ = ()


@final
class ThrowAwaitable(Awaitable):
    __slots__ = ()


def _warn_never_awaited(generator: AsyncGenerator, method: str) -> None:
    errors: list[BaseException] = []
    try:
        message = f"coroutine method {method!r} of {generator.vm_qualname!r} was never awaited"
        issue_warning(message, RuntimeWarning, generator)
        return
    except BaseException as error:
        errors.append(strip_vm_entries(error))
    report_unraisable(errors, generator, "finalizing async generator")


def advance_awaitable(awaitable: Awaitable, thread: ThreadState, value: object) -> object:
    """Return a value for the event loop or, if `is_at_yield`, the awaitable's result."""
    _reject_reuse(awaitable)
    generator = awaitable.vm_generator
    if awaitable.vm_method == ASEND:
        if awaitable.vm_state == NEW:
            _reject_overlap(awaitable)
            if value is None:
                value = awaitable.vm_input
        _begin(awaitable)
        return _resume(awaitable, thread, value, None, False)
    if is_finished(generator):
        awaitable.vm_state = DONE
        raise StopIteration
    if awaitable.vm_state == STARTED:
        return _resume(awaitable, thread, value, None, False)
    _reject_overlap(awaitable)
    if generator.vm_is_closed:
        awaitable.vm_state = DONE
        raise StopAsyncIteration
    if value is not None:
        raise RuntimeError("can't send non-None value to a just-started coroutine")
    _begin(awaitable)
    if awaitable.vm_method == ACLOSE:
        generator.vm_is_closed = True
        return _resume(awaitable, thread, None, (GeneratorExit,), True)
    check_argument_count("athrow", awaitable.vm_input, 3)
    return _resume(awaitable, thread, None, _rotate(awaitable.vm_input, -1), True)


def is_at_yield(awaitable: Awaitable) -> bool:
    frame = awaitable.vm_generator.vm_frame
    return frame is not None and frame.delegate_slot == NO_INDEX


def _check_awaited(awaitable: Awaitable, value: object) -> object:
    if is_at_yield(awaitable):
        sending.raise_stop_iteration(value)
    return value


def _throw_into_awaitable(awaitable: Awaitable, args: tuple[object, ...]) -> object:
    _reject_reuse(awaitable)
    if awaitable.vm_state == NEW:
        _reject_overlap(awaitable)
        _begin(awaitable)
    return _check_awaited(awaitable, _resume(awaitable, enter_from_host(), None, args, False))


def _reject_reuse(awaitable: Awaitable) -> None:
    if awaitable.vm_state == DONE:
        methods = "__anext__()/asend()" if awaitable.vm_method == ASEND else "aclose()/athrow()"
        raise RuntimeError(f"cannot reuse already awaited {methods}")


def _reject_overlap(awaitable: Awaitable) -> None:
    if awaitable.vm_generator.vm_is_running:
        awaitable.vm_state = DONE
        name = "anext" if awaitable.vm_method == ASEND else _METHOD_NAMES[awaitable.vm_method]
        raise RuntimeError(f"{name}(): asynchronous generator is already running")


def _begin(awaitable: Awaitable) -> None:
    awaitable.vm_state = STARTED
    awaitable.vm_generator.vm_is_running = True


def _end(awaitable: Awaitable, is_done: bool) -> None:
    awaitable.vm_generator.vm_is_running = False
    if is_done:
        awaitable.vm_state = DONE


def _resume(
    awaitable: Awaitable,
    thread: ThreadState,
    value: object,
    thrown: tuple[object, ...] | None,
    is_own_throw: bool,
) -> object:
    """Resume the frame. Unless it suspends in an `await`, this use of the generator is over."""
    generator = awaitable.vm_generator
    is_closing = awaitable.vm_method == ACLOSE
    is_done = thrown is not None or awaitable.vm_method != ATHROW  # CPython omits that one case
    try:
        if thrown is None:
            result = sending.send(generator, thread, value)
        elif is_own_throw:
            result = throwing.throw(generator, thread, thrown, False)
        else:
            result = throwing.call_throw(generator, thread, thrown)
    except BaseException as error:
        strip_vm_entries(error)
        _end(awaitable, is_done)
        if not is_instance(error, STOP_ASYNC_ITERATION) and not is_instance(error, GENERATOR_EXIT):
            raise
        if not is_closing:
            generator.vm_is_closed = True
            raise
    else:
        if get_live_frame(generator).delegate_slot != NO_INDEX:
            return result
        if not is_closing:
            _end(awaitable, is_done)
            return result
        if thrown is None or is_own_throw:
            result = None  # freed while the generator still counts as running
        _end(awaitable, True)
        keep_alive(result)
        del result
        raise RuntimeError("async generator ignored GeneratorExit")
    raise StopIteration  # `aclose` has succeeded
