"""The builtins that configure or inspect the interpreter."""

import sys
from typing import Any, Final, final

from yieldvm.host import COMPILED, limits
from yieldvm.host.audit import AUDIT
from yieldvm.host.code import run_pending_calls
from yieldvm.interpreter.tracing.state import UNTRACED
from yieldvm.runtime.frame import Frame
from yieldvm.runtime.thread import (
    RECURSION_LIMITS,
    get_all_threads,
    get_recursion_limit,
    get_thread,
)

HOST_FRAMES_PER_GUEST_FRAME: Final = 16  # in the uncompiled build
SPARE_HOST_FRAMES: Final = 10_000  # for `throw` and `close`, whose depth has no limit


@final
class _AuditHook:
    """Keeps the VM's own audit events from a guest's hook."""

    def __init__(self, hook: Any) -> None:
        self.hook = hook
        self.is_finalizing = sys.is_finalizing  # a hook outlives this module's globals

    def __call__(self, event: str, args: object) -> None:
        is_finalizing = self.is_finalizing
        if is_finalizing() or AUDIT.mute_depth:
            return
        thread = get_thread()
        outer_event = thread.current_event
        AUDIT.mute_depth += 1
        can_trace = getattr(self.hook, "__cantrace__", False)
        AUDIT.mute_depth -= 1
        if not can_trace:
            thread.current_event = outer_event or UNTRACED
        try:
            hook = self.hook
            hook(event, args)
        finally:
            thread.current_event = outer_event


def call_addaudithook(
    frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]
) -> object:
    AUDIT.has_hooks = True
    hooks = {name: _AuditHook(hook) for name, hook in kwargs.items()}
    return builtin(*[_AuditHook(hook) for hook in args], **hooks)


def call_getrecursionlimit(
    frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]
) -> object:
    builtin(*args, **kwargs)
    return get_recursion_limit()


def call_setrecursionlimit(
    frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]
) -> object:
    if COMPILED or len(args) != 1 or kwargs or type(args[0]) is not int or args[0] < 1:
        builtin(*args, **kwargs)
    else:
        reserve_host_frames(args[0])
    for thread in get_all_threads().values():
        thread.depth_limit = 0
    return None


def reserve_host_frames(guest_limit: int) -> None:
    """Set the guest's recursion limit in the uncompiled build, whose frames are the host's too."""
    host_limit = min(guest_limit * HOST_FRAMES_PER_GUEST_FRAME + SPARE_HOST_FRAMES, 2**31 - 1)
    sys.setrecursionlimit(host_limit)
    RECURSION_LIMITS.guest = guest_limit
    RECURSION_LIMITS.host = host_limit


def call_and_handle_signals(
    frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]
) -> object:
    result = builtin(*args, **kwargs)
    run_pending_calls()
    return result


def call_layout_function(
    frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]
) -> object:
    limits.record_limit(limits.OBJECT_LAYOUT)
    return builtin(*args, **kwargs)
