"""What generators, coroutines and asynchronous generators have in common.

Each owns one frame, and its state is that frame's:

    CREATED --resume--> RUNNING --return or error--> FINISHED
                         |   ^
                   yield v   | resume
                       SUSPENDED

Fields have the prefix `vm_`. The compiled build hides them from guest code altogether.
"""

import types
from typing import Final, NoReturn, final

from mypy_extensions import i64, mypyc_attr

from yieldvm import hazards
from yieldvm.bytecode.instructions import NO_INDEX, NULL
from yieldvm.bytecode.program import CO_ASYNC_GENERATOR, CO_COROUTINE, Program
from yieldvm.host import COMPILED
from yieldvm.host.audit import call_muted
from yieldvm.runtime.frame import (
    CHAINING,
    FINISHED,
    RUNNING,
    SUSPENDED,
    Frame,
    get_suspended_instruction,
)
from yieldvm.runtime.protocols import keep_alive

_IS_COMPILED: Final = COMPILED


@mypyc_attr(weakrefs=True)
class Resumable:
    __slots__ = ("__weakref__", "vm_cleanup", "vm_frame", "vm_name", "vm_program", "vm_qualname")

    def __init__(self, frame: Frame) -> None:
        self.vm_frame: Frame | None = frame  # None once it has finished
        self.vm_program: Program = frame.program
        self.vm_name: object = frame.function.vm_name
        self.vm_qualname: object = frame.function.vm_qualname
        self.vm_cleanup: object = None  # see finalization._DeferredCleanup

    def __repr__(self) -> str:
        address = call_muted(id, self)
        return f"<{type(self).__name__} object {self.vm_qualname!s} at {address:#x}>"

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"cannot pickle {type(self).__name__!r} object")

    def vm_finalize(self) -> None:
        """End the unfinished frame of a generator that is no longer referred to."""
        raise NotImplementedError

    def vm_describe_finalization(self) -> str:
        """Return the activity that the unraisable hook is told of if `vm_finalize` fails."""
        return "closing generator"


def as_resumable(value: object) -> Resumable | None:
    """Uncompiled, a bare `isinstance` would run a guest's `__class__` property."""
    if _IS_COMPILED or issubclass(type(value), Resumable):
        return value if isinstance(value, Resumable) else None
    return None


def is_host_generator(value: object) -> bool:
    return type(value) is types.GeneratorType or type(value) is types.CoroutineType


def get_state(generator: Resumable) -> i64:
    frame = generator.vm_frame
    return FINISHED if frame is None else frame.state


def is_finished(generator: Resumable) -> bool:
    return get_state(generator) == FINISHED


def get_live_frame(generator: Resumable) -> Frame:
    frame = generator.vm_frame
    assert frame is not None
    return frame


def release_frame(generator: Resumable, frame: Frame) -> None:
    frame.generator_address = 0
    generator.vm_frame = None
    generator.vm_cleanup = None
    keep_alive(frame)


def get_delegate(generator: Resumable) -> object:
    """Return the iterator of the `yield from` or `await` that the frame is suspended in, or NULL.
    It is an ordinary value on the frame's stack."""
    frame = generator.vm_frame
    if frame is None:
        return NULL
    if frame.state == SUSPENDED and frame.delegate_slot != NO_INDEX:
        return frame.slots[frame.delegate_slot]
    is_running = frame.state == RUNNING or frame.state == CHAINING
    if is_running and frame.lasti == get_suspended_instruction(frame).suspended_offset:
        hazards.record_hazard(hazards.ASKED_WHILE_UNWINDING)
    return NULL


def get_kind_name(flags: i64) -> str:
    if flags & CO_ASYNC_GENERATOR:
        return "async generator"
    return "coroutine" if flags & CO_COROUTINE else "generator"


# The operations that an observer is told of.
NEXT: Final = 0
SEND: Final = 1
THROW: Final = 2
CLOSE: Final = 3
FINALIZE: Final = 4


class Observer:
    """Is told of each operation and its outcome. `yieldvm.coverage` implements it."""

    def record_operation(self, operation: i64, generator: Resumable, thrown: object) -> None:
        raise NotImplementedError

    def record_outcome(self, frame: Frame) -> None:
        raise NotImplementedError


@final
class _Observation:
    def __init__(self) -> None:
        self.observer: Observer | None = None


OBSERVATION: Final = _Observation()


def notify_observer(operation: i64, generator: Resumable, thrown: object) -> None:
    if OBSERVATION.observer is not None:
        OBSERVATION.observer.record_operation(operation, generator, thrown)
