"""Frames, and the objects through which code sees them."""

import sys
import weakref
from typing import Any, Final, NoReturn, final

from mypy_extensions import i64, mypyc_attr

from yieldvm import hazards
from yieldvm.bytecode.instructions import NO_INDEX, NULL, Instruction
from yieldvm.bytecode.program import CO_RESUMABLE, Program
from yieldvm.host.audit import call_muted, get_address
from yieldvm.host.capi import get_object_at
from yieldvm.host.emulation import free_attributes_in_order
from yieldvm.runtime.function import Function
from yieldvm.runtime.protocols import keep_alive

# A frame's state. Only a generator's frame has all of them.
CREATED: Final = 0
SUSPENDED: Final = 1
RUNNING: Final = 2
FORWARDING: Final = 3  # still at its yield, but passing a throw or close on to its delegate
CHAINING: Final = 4  # still at its yield, while a thrown error gets its __context__
FINISHED: Final = 5

# How a frame's pending error arose.
RAISED: Final = 0
THROWN: Final = 1
RERAISED: Final = 2  # its traceback has this frame already

_make_weak_reference: Final[Any] = weakref.ref


@final
@mypyc_attr(weakrefs=True)
class Frame:
    """One run of a code object. It belongs to the call that runs it, or to a generator."""

    def __init__(self, function: Function, namespace: Any) -> None:
        program = function.vm_program
        # A dying frame frees its attributes in this order, which is CPython's.
        self.address: object = None  # see _recover_frame
        self.slots = program.empty_slots.copy()  # not recycled: `gc.freeze` could have frozen it
        self.namespace = namespace  # the names of a module or class
        self.function = function
        self.program: Program = program
        self.back: Frame | None = None
        self.frame_object: FrameObject | None = None

        self.handled: BaseException | None = None  # what this frame's `except` block caught
        self.error: BaseException | None = None  # raised, and not yet given to a handler
        self.error_offset: i64 = 0
        self.error_origin: i64 = RAISED
        self.state: i64 = CREATED
        self.pc: i64 = 0  # index of the next instruction
        self.lasti: i64 = 0
        self.is_calling_host = False
        self.has_inline_error = False  # for tracing: CPython ran the frame that raised it inline

        self.suspended_index: i64 = 0  # of the instruction at which a generator last suspended
        self.sent_value_slot: i64 = NO_INDEX
        self.delegate_slot: i64 = NO_INDEX  # if that instruction is a `yield from` or `await`
        self.generator_address: i64 = 0  # a frame must not keep its generator alive


def clear_slots(frame: Frame, count: i64) -> None:
    """Free the values in the first `count` slots of a frame that has ended without a frame
    object."""
    slots = frame.slots
    while count > 0:
        count -= 1
        slots[count] = NULL


@final
class FrameObject:
    """What code sees as a frame, created when it first looks.

    It does not keep a generator's frame alive, or the collector could not free a generator that
    refers to itself. When the frame ends, the object takes ownership of it and its variables.
    """

    def __init__(self, frame: Frame) -> None:
        self.vm_owned: Frame | None = frame
        self.vm_borrowed: Any = None
        self.vm_address: object = None
        self.vm_slots: list[object] | None = None  # to be freed after the rest of the frame
        self.vm_host_back: object = None
        self.vm_back: FrameObject | None = None
        self.vm_trace: object = None
        self.vm_extra_locals: Any = None
        self.vm_overwritten: list[object] | None = None
        self.vm_traceback_frame: Any = None
        self.vm_traces_lines = True
        self.vm_traces_opcodes = False
        self.vm_locals_access_depth: i64 = 0

    def __repr__(self) -> str:
        frame = get_frame(self)
        code = frame.program.code
        line = frame.program.get_line(frame.lasti)
        location = f"file {code.co_filename!r}, line {-1 if line is None else line}"
        return f"<frame at {call_muted(id, self):#x}, {location}, code {code.co_name}>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("cannot pickle 'frame' object")


free_attributes_in_order(Frame)
free_attributes_in_order(FrameObject)


def get_frame_object(frame: Frame, is_ending: bool = False) -> FrameObject:
    frame_object = frame.frame_object
    if frame_object is None:
        frame_object = frame.frame_object = FrameObject(frame)
        if frame.program.flags & CO_RESUMABLE and not is_ending:
            frame_object.vm_owned = None
            frame_object.vm_borrowed = _make_weak_reference(frame)
            frame_object.vm_address = frame.address = get_address(frame)
    return frame_object


def get_frame(frame_object: FrameObject) -> Frame:
    frame: Frame | None = frame_object.vm_owned
    if frame is None:
        frame = frame_object.vm_borrowed()
    return _recover_frame(frame_object) if frame is None else frame


def _count_address_references(frame_object: FrameObject) -> int:
    return sys.getrefcount(frame_object.vm_address)


def _recover_frame(frame_object: FrameObject) -> Frame:
    """The collector clears weak references before it runs finalisers, and those may look at a
    kept frame. The frame still exists for as long as it shares the int that is its address."""
    if _count_address_references(frame_object) <= 2:
        raise RuntimeError("this frame was lost when its generator failed to be finalised")
    frame: Frame = call_muted(get_object_at, frame_object.vm_address)
    frame_object.vm_borrowed = _make_weak_reference(frame)
    return frame


def get_suspended_instruction(frame: Frame) -> Instruction:
    return frame.program.instructions[frame.suspended_index]


def transfer_frame(frame: Frame) -> None:
    """The frame has ended. From now on it lives only as long as its frame object does."""
    frame_object = frame.frame_object
    if frame_object is None:
        return
    program = frame.program
    if program.flags & CO_RESUMABLE and frame.lasti < program.find_first_resume():
        frame.lasti = program.find_first_resume() + 2  # CPython shows it as just started
    frame_object.vm_slots = frame.slots
    frame_object.vm_owned = frame
    frame_object.vm_traceback_frame = None
    frame.frame_object = None
    keep_alive(frame_object)


def abandon_frame(frame: Frame) -> None:
    """End a generator's frame where it stands, with values perhaps still on its stack."""
    frame.state = FINISHED
    if frame.frame_object is not None:
        hazards.record_hazard(hazards.KEPT_FRAME_IS_ABANDONED)
        transfer_frame(frame)
    else:
        clear_slots(frame, len(frame.slots))
