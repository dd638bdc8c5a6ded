"""Calls of host code that is written in Python, or that looks at its caller's frame.

The call is made from a relay, which is a host generator. A finished host frame keeps its callers
alive through `f_back`, and a generator's frame ends that chain. If the relay's frame is still
referred to after a call, it is retired and made to hold the guest caller's frame object instead.
"""

import warnings
from typing import Any, Final

from mypy_extensions import i64

from yieldvm.host.code import call_from_stack, restore_error
from yieldvm.runtime.frame import Frame, get_frame_object
from yieldvm.runtime.proxy_frames import make_proxy_function, strip_vm_entries
from yieldvm.runtime.thread import RELAY_STACK_PADDING, Relay, ThreadState, get_thread

MAX_PROXY_DEPTH: Final = 16
NO_KEYWORDS: Final[dict[str, object]] = {}

_CALL_TEMPLATE: Final = call_from_stack.__code__
_next: Final[Any] = next
_restore_error: Final[Any] = restore_error


def prepare_call(thread: ThreadState, callee: object, args: object, kwargs: object) -> Relay:
    """Load a relay with a call. If the caller drops `args`, the callee owns its arguments."""
    relay = thread.idle_relay
    if relay is not None:
        thread.idle_relay = relay.next
    else:
        relay = Relay()
        _next(relay.generator)
        relay.idle_reference_count = relay.count_frame_references()
    relay.stack.append(kwargs)
    relay.stack.append(args)
    relay.stack.append(callee)
    return relay


def _get_call_proxy(frame: Frame) -> object:
    function = frame.function
    line = frame.program.get_line(frame.lasti)
    if function.vm_call_proxy is None or function.vm_call_proxy_line != line:
        function.vm_call_proxy = make_proxy_function(frame, _CALL_TEMPLATE)
        function.vm_call_proxy_line = line
    return function.vm_call_proxy


def _add_proxy_frames(relay: Relay, thread: ThreadState, count: i64) -> None:
    frame = thread.top
    while count > 0 and frame is not None and not frame.is_calling_host:
        relay.stack.append(NO_KEYWORDS)
        relay.stack.append((relay.stack,))
        relay.stack.append(_get_call_proxy(frame))
        frame = frame.back
        count -= 1


def run_call(thread: ThreadState, relay: Relay, proxy_depth: i64) -> object:
    """Make the prepared call, under a proxy frame for each of `proxy_depth` guest frames."""
    _add_proxy_frames(relay, thread, proxy_depth)
    caller = thread.top
    was_calling_host = False
    if caller is not None:
        was_calling_host = caller.is_calling_host
        caller.is_calling_host = True
    relay.caller = caller
    relay.next = thread.active_relay
    thread.active_relay = relay
    try:
        _next(relay.generator)
    finally:
        thread.active_relay = relay.next
        relay.caller = None
        if caller is not None:
            caller.is_calling_host = was_calling_host
    has_failed = bool(relay.errors)
    if has_failed:
        strip_vm_entries(relay.errors[0])
        del relay.stack[RELAY_STACK_PADDING:]
    outcome: Any = relay.errors.pop() if has_failed else relay.stack.pop()
    if relay.count_frame_references() is relay.idle_reference_count:
        relay.next = thread.idle_relay
        thread.idle_relay = relay
    else:
        relay.generator.close()
        if caller is not None:
            relay.host_frame.f_trace = get_frame_object(caller)
    return _restore_error(outcome) if has_failed else outcome


def call_with_proxy_frames(
    callee: object, args: tuple[object, ...], kwargs: object = None, proxy_depth: i64 = 1
) -> Any:
    thread = get_thread()
    return run_call(thread, prepare_call(thread, callee, args, kwargs or NO_KEYWORDS), proxy_depth)


def call_hook(hook: Any, argument: object) -> None:
    """Call one of the hooks of `sys` on behalf of the running frame."""
    call_with_proxy_frames(hook, (argument,), None, 0)


def call_at_current_line(callee: Any, args: tuple[object, ...]) -> object:
    """Call a function that reports the line that is running, whether guest or host."""
    top = get_thread().top
    if top is None or top.is_calling_host:
        return callee(*args)
    return call_with_proxy_frames(callee, args)


def issue_warning(message: str, category: type[Warning], source: object) -> None:
    call_at_current_line(warnings.warn, (message, category, 1, source))
