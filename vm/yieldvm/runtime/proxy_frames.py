"""Host frames that represent guest frames, where the host accepts only its own.

A traceback entry holds a finished host frame with the guest's name, file and line table, which
in turn holds the guest's frame object. Host code that reads its caller's file, line or globals
is called from a live host frame that has those of the guest.
"""

import builtins
import types
from typing import Any, Final, final

from yieldvm.bytecode.instructions import NULL
from yieldvm.host import code as host_code
from yieldvm.host.audit import call_muted, get_muted
from yieldvm.host.vm_code import skip_vm_entries
from yieldvm.runtime.frame import Frame, FrameObject, get_frame_object
from yieldvm.runtime.function import HOST_FUNCTION, Function, get_host_globals

_TRACEBACK: Final[Any] = types.TracebackType

# These bypass any property or `__setattr__` of a guest's exception class, as CPython does.
_get_traceback: Final[Any] = vars(BaseException)["__traceback__"].__get__
set_traceback: Final[Any] = BaseException.with_traceback


_BUILTIN_EXCEPTIONS: Final[set[object]] = {
    value
    for value in vars(builtins).values()
    if type(value) is type and issubclass(value, BaseException)
}


@final
class _LatestClass:
    def __init__(self) -> None:
        self.builtin_exception: object = BaseException


_LATEST: Final = _LatestClass()


def is_builtin_exception(cls: object) -> bool:
    if cls is _LATEST.builtin_exception:
        return True
    if type(cls) is not type or cls not in _BUILTIN_EXCEPTIONS:
        return False
    _LATEST.builtin_exception = cls
    return True


def get_traceback(error: Any) -> Any:
    """Reading the attribute is quicker than calling its descriptor."""
    return error.__traceback__ if is_builtin_exception(type(error)) else _get_traceback(error)


def get_traceback_frame(frame_object: FrameObject, frame: Frame) -> Any:
    host_frame = frame_object.vm_traceback_frame
    if host_frame is None:
        host_frame = _make_finished_host_frame(frame.function)
        if frame.frame_object is frame_object:  # they refer to each other until the frame ends
            frame_object.vm_traceback_frame = host_frame
    # The one attribute of a host frame that takes any object. Host code may have cleared it.
    host_frame.f_trace = frame_object
    return host_frame


def _make_finished_host_frame(function: Function) -> Any:
    if function.vm_traceback_function is None:
        program = function.vm_program
        if program.traceback_code is None:
            program.traceback_code = host_code.make_traceback_code(program.code)
        function.vm_traceback_function = call_muted(
            HOST_FUNCTION, program.traceback_code, get_host_globals(function)
        )
    make_generator = function.vm_traceback_function
    return get_muted(make_generator(), "gi_frame")


def add_traceback_entry(error: BaseException, frame: Frame) -> None:
    line = frame.program.get_line(frame.lasti)
    host_frame = get_traceback_frame(get_frame_object(frame), frame)
    entry = _TRACEBACK(get_traceback(error), host_frame, frame.lasti, -1 if line is None else line)
    set_traceback(error, entry)
    if type(error) is NameError:  # the host suggests a similar name from the frame's variables
        for slot, name in enumerate(frame.program.variables):
            if frame.slots[slot] is not NULL:
                host_frame.f_locals[name] = None


def strip_vm_entries(error: BaseException) -> BaseException:
    """Take the VM's own entries off the traceback of an error that it has just caught."""
    traceback = get_traceback(error)
    if traceback is not None and type(get_muted(traceback, "tb_frame").f_trace) is not FrameObject:
        set_traceback(error, skip_vm_entries(traceback))
    return error


def get_proxy_code(frame: Frame, template: Any) -> Any:
    """Return a copy of the code `template` that reads as being at the frame's current line."""
    program = frame.program
    line = program.get_line(frame.lasti) or 0
    if program.proxy_codes is None:
        program.proxy_codes = {}
    key = (template, line)
    code = program.proxy_codes.get(key)
    if code is None:
        code = program.proxy_codes[key] = host_code.relocate_code(template, program.code, line)
    return code


def make_proxy_function(frame: Frame, template: Any) -> Any:
    """Return a host function that runs the code `template` at the frame's line and globals."""
    code = get_proxy_code(frame, template)
    return call_muted(HOST_FUNCTION, code, get_host_globals(frame.function))
