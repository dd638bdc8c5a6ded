"""Replacements for the functions of `sys` that control tracing."""

from typing import Any

from yieldvm.host.audit import get_address
from yieldvm.interpreter.tracing.state import (
    BRANCH,
    BRANCH_LEFT,
    BRANCH_RIGHT,
    TOOL_COUNT,
    TRACING,
    MonitorForwarder,
    TracerForwarder,
    enable_opcode_events,
    find_monitor,
    get_tool_events,
    get_trace,
    register_monitor,
    unwrap_tracer,
)
from yieldvm.runtime.frame import Frame
from yieldvm.runtime.thread import get_thread


def set_tracer(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    tracers = [
        None if tracer is None else TracerForwarder(unwrap_tracer(tracer)) for tracer in args
    ]
    builtin(*tracers, **kwargs)
    if get_trace() is not None:
        enable_opcode_events(frame)
    TRACING.refresh()
    return None


def get_tracer(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    return unwrap_tracer(builtin(*args, **kwargs))


def call_tracing(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    thread = get_thread()
    outer_event = thread.current_event
    thread.current_event = 0
    try:
        return builtin(*args, **kwargs)
    finally:
        thread.current_event = outer_event


def register_callback(
    frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]
) -> object:
    if len(args) != 3 or args[2] is None or not isinstance(args[0], int):
        previous = builtin(*args, **kwargs)
    else:
        tool, event, callback = args
        forwarder = MonitorForwarder(callback, tool, event if event in range(BRANCH + 1) else 0)
        previous = builtin(tool, event, forwarder, **kwargs)
        for covered_event in (BRANCH_LEFT, BRANCH_RIGHT) if event == BRANCH else (event,):
            register_monitor(forwarder, covered_event)
        TRACING.refresh()
    return previous.callback if type(previous) is MonitorForwarder else previous


def set_events(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    builtin(*args, **kwargs)
    _forget_disabled_locations(args[0], False)
    TRACING.refresh()
    return None


def set_local_events(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    builtin(*args, **kwargs)
    TRACING.local_codes[args[0]][get_address(args[1])] = args[1]
    return set_events(frame, lambda *args: None, args, {})


def reset_tool(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    """After `use_tool_id` or `clear_tool_id`, a tool has no local events."""
    builtin(*args, **kwargs)
    TRACING.local_codes[args[0]].clear()
    return None


def restart_events(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    builtin(*args, **kwargs)
    for tool in range(TOOL_COUNT):
        _forget_disabled_locations(tool, True)
    return None


def _forget_disabled_locations(tool: int, forgets_all: bool) -> None:
    """A location stays disabled only for as long as its event stays switched on."""
    for event in list(TRACING.monitors[tool]):
        forwarder = find_monitor(tool, event)
        if forwarder is not None:
            forwarder.disabled_locations = {
                location
                for location in forwarder.disabled_locations
                if not forgets_all and get_tool_events(tool, location[0]) & location[2]
            }
