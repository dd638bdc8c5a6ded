"""Which builtin is replaced by what."""

import _thread
import builtins
import gc
import sys
import types
import typing
import warnings
from typing import Any, Final

from yieldvm.generators.anext import call_anext
from yieldvm.interpreter.builtins import classes, evaluation, frames, system
from yieldvm.interpreter.tracing import functions as tracing
from yieldvm.runtime.function import Function
from yieldvm.runtime.locals import HOST_LOCALS_PROXY, FrameLocalsProxy

REPLACEMENTS: Final[dict[object, Any]] = {
    anext: call_anext,
    # Code
    compile: evaluation.call_compile,
    eval: evaluation.call_eval,
    exec: evaluation.call_exec,
    types.FunctionType: evaluation.create_function,
    Function: evaluation.create_function,
    # Frames
    dir: frames.call_dir,
    globals: frames.call_globals,
    locals: frames.call_locals,
    vars: frames.call_locals,
    sys._getframe: frames.call_getframe,
    sys._getframemodulename: frames.call_getframemodulename,
    sys._current_frames: frames.call_current_frames,
    types.TracebackType: frames.create_traceback,
    HOST_LOCALS_PROXY: frames.create_locals_proxy,
    FrameLocalsProxy: frames.create_locals_proxy,
    warnings.warn: frames.call_with_all_callers,
    # Classes, and other objects that record the module that creates them
    builtins.__build_class__: classes.call_build_class,
    super: classes.call_super,
    type: classes.call_type,
    type.__new__: classes.call_type_new,
    issubclass: classes.call_issubclass,
    **dict.fromkeys(
        [
            typing.ParamSpec,
            typing.TypeAliasType,
            typing.TypeVar,
            typing.TypeVarTuple,
            getattr(builtins, "sentinel", typing.TypeVar),
        ],
        frames.call_with_caller,
    ),
    # The interpreter
    sys.addaudithook: system.call_addaudithook,
    sys.getrecursionlimit: system.call_getrecursionlimit,
    sys.setrecursionlimit: system.call_setrecursionlimit,
    _thread.interrupt_main: system.call_and_handle_signals,
    **dict.fromkeys(
        [sys.getsizeof, sys.getrefcount, gc.get_referents, gc.get_referrers],
        system.call_layout_function,
    ),
    # Tracing
    **dict.fromkeys(
        [
            sys.settrace,
            sys.setprofile,
            vars(sys)["_settraceallthreads"],
            vars(sys)["_setprofileallthreads"],
        ],
        tracing.set_tracer,
    ),
    **dict.fromkeys([sys.gettrace, sys.getprofile], tracing.get_tracer),
    sys.call_tracing: tracing.call_tracing,
    sys.monitoring.register_callback: tracing.register_callback,
    sys.monitoring.set_events: tracing.set_events,
    sys.monitoring.set_local_events: tracing.set_local_events,
    sys.monitoring.use_tool_id: tracing.reset_tool,
    sys.monitoring.clear_tool_id: tracing.reset_tool,
    sys.monitoring.restart_events: tracing.restart_events,
}

# By name, since the VM does not import `threading`.
THREADING_REPLACEMENTS: Final[dict[str, Any]] = {
    "settrace": tracing.set_tracer,
    "setprofile": tracing.set_tracer,
    "gettrace": tracing.get_tracer,
    "getprofile": tracing.get_tracer,
}
