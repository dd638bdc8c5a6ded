"""The builtins that read the calling frame."""

import operator
import sys
from typing import Any

from yieldvm.host.audit import AUDIT
from yieldvm.host.frames import HostFrameView
from yieldvm.host.limits import get_original_type
from yieldvm.runtime.frame import Frame, FrameObject, get_frame, get_frame_object
from yieldvm.runtime.host_calls import MAX_PROXY_DEPTH, call_with_proxy_frames
from yieldvm.runtime.locals import FrameLocalsProxy, get_locals
from yieldvm.runtime.proxy_frames import get_traceback_frame
from yieldvm.runtime.stack import translate_host_frame
from yieldvm.runtime.thread import get_all_threads


def call_globals(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    return builtin(*args, **kwargs) if args or kwargs else frame.function.vm_globals


def call_locals(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    return builtin(*args, **kwargs) if args or kwargs else get_locals(frame)


def call_dir(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    if not args and not kwargs:
        return sorted(get_locals(frame).keys())
    return builtin(*[get_original_type(value) or value for value in args], **kwargs)


def _find_caller(frame: Frame, depth: Any) -> Any:
    found: Any = get_frame_object(frame)
    for _ in range(operator.index(depth)):
        found = found.f_back
        if found is None:
            break
    return found


def call_getframe(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    if kwargs or len(args) > 1:
        return builtin(*args, **kwargs)
    found = _find_caller(frame, args[0] if args else 0)
    if found is None:
        raise ValueError("call stack is not deep enough")
    if AUDIT.has_hooks:
        sys.audit("sys._getframe", found)
    return found


def call_getframemodulename(
    frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]
) -> object:
    builtin(*args, **kwargs)  # for its errors and its audit event
    found = _find_caller(frame, args[0] if args else kwargs.get("depth", 0))
    return None if found is None else found.f_globals.get("__name__")


def call_current_frames(
    frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]
) -> object:
    frames = builtin(*args, **kwargs)
    threads = get_all_threads()
    for thread_id in list(frames):
        top = threads[thread_id].top if thread_id in threads else None
        if top is None or top.is_calling_host:
            frames[thread_id] = translate_host_frame(frames[thread_id])
        else:
            frames[thread_id] = get_frame_object(top)
    return frames


def _convert_to_host_frame(value: Any) -> object:
    if type(value) is FrameObject:
        return get_traceback_frame(value, get_frame(value))
    return value.vm_host_frame if type(value) is HostFrameView else value


def create_traceback(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    host_kwargs = {name: _convert_to_host_frame(value) for name, value in kwargs.items()}
    return builtin(*[_convert_to_host_frame(value) for value in args], **host_kwargs)


def create_locals_proxy(
    frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]
) -> object:
    host_type = get_original_type(builtin) or builtin
    proxy = host_type(*[_convert_to_host_frame(value) for value in args], **kwargs)
    return FrameLocalsProxy(args[0]) if type(args[0]) is FrameObject else proxy


def call_with_caller(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    return call_with_proxy_frames(builtin, tuple(args), kwargs)


def call_with_all_callers(
    frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]
) -> object:
    return call_with_proxy_frames(builtin, tuple(args), kwargs, MAX_PROXY_DEPTH)
