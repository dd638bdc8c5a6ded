"""The call stack as guest code sees it: guest frames, with the host's frames between them.

A guest frame calls a host function from a relay, whose frame marks that point in the host's
stack. Nothing is recorded on a call, and the two stacks are merged only when code looks.
"""

import types
import weakref
from typing import Any, Final, final

from yieldvm.bytecode.program import CO_RESUMABLE
from yieldvm.host.audit import call_muted, get_muted
from yieldvm.host.code import find_foreign_frame
from yieldvm.host.frames import HostFrameView
from yieldvm.host.vm_code import is_vm_code
from yieldvm.runtime.frame import Frame, FrameObject, get_frame, get_frame_object
from yieldvm.runtime.thread import Relay, ThreadState, get_all_threads, get_thread

HOST_FRAME: Final[Any] = types.FrameType


@final
class _StackBase:
    def __init__(self) -> None:
        self.host_frame: object = None  # this frame and its callers only start the VM


STACK_BASE: Final = _StackBase()
_views: Final[dict[object, Any]] = {}  # the address of a host frame -> a weak reference


def get_host_top() -> Any:
    """Return the innermost host frame that is not the VM's own, or else the innermost relay's."""
    relay = get_thread().active_relay
    return find_foreign_frame(STACK_BASE.host_frame if relay is None else relay.host_frame)


def _list_active_relays(thread: ThreadState) -> list[Relay]:
    """Return them innermost first."""
    relays = []
    relay = thread.active_relay
    while relay is not None:
        relays.append(relay)
        relay = relay.next
    return relays


def translate_host_frame(host_frame: Any) -> object:
    """Return what guest code sees in place of a host frame."""
    while host_frame is not None and host_frame is not STACK_BASE.host_frame:
        if type(host_frame.f_trace) is FrameObject:  # a traceback's frame, or a retired relay's
            return host_frame.f_trace
        if not is_vm_code(get_muted(host_frame, "f_code")):
            return _get_view(host_frame)
        for thread in get_all_threads().values():
            for relay in _list_active_relays(thread):
                if relay.host_frame is host_frame and relay.caller is not None:
                    return get_frame_object(relay.caller)
        host_frame = host_frame.f_back
    return None


def _get_view(host_frame: Any) -> object:
    """A host frame has one view at a time, so that frames compare by identity."""
    address = call_muted(id, host_frame)
    view = _views[address]() if address in _views else None
    if view is None:
        view = HostFrameView(host_frame, translate_host_frame)
        _views[address] = weakref.ref(view, lambda _: _views.pop(address, None))
    return view


def get_current_frame(thread: ThreadState) -> object:
    top = thread.top
    if top is None or top.is_calling_host:
        return translate_host_frame(get_host_top())
    return get_frame_object(top)


def get_caller(frame_object: FrameObject) -> object:
    """Return `f_back`."""
    frame = get_frame(frame_object)
    back = frame.back
    if back is None or back.is_calling_host:
        thread = get_thread()
        if _is_on_stack(frame, thread):
            return translate_host_frame(_find_host_caller(back, thread))
    if back is not None:
        return get_frame_object(back)
    if frame_object.vm_host_back is not None:
        return translate_host_frame(frame_object.vm_host_back)
    return frame_object.vm_back


def _is_on_stack(frame: Frame, thread: ThreadState) -> bool:
    current = thread.top
    while current is not None and current is not frame:
        current = current.back
    return current is not None


def _find_host_caller(back: Frame | None, thread: ThreadState) -> object:
    """Return the innermost of the host frames that follow `back`. They end at the next relay."""
    innermost = get_host_top()
    for relay in _list_active_relays(thread):
        if relay.caller is back:
            break
        innermost = relay.host_frame.f_back
    return innermost


def keep_callers(frame: Frame) -> None:
    """A function's frame object keeps its `f_back` after the call. A generator's does not."""
    frame_object = frame.frame_object
    if frame_object is None or frame.program.flags & CO_RESUMABLE:
        return
    back = frame.back
    if back is not None:
        frame_object.vm_back = get_frame_object(back)
    if back is None or back.is_calling_host:
        frame_object.vm_host_back = get_host_top()
