"""Coroutines: generators that cannot be iterated by accident, and warn if they never ran."""

import sys
import warnings
from typing import Any, Final, NoReturn, final

from yieldvm.generators import closing, sending, throwing
from yieldvm.generators.base import CLOSE, FINALIZE, Resumable, get_state
from yieldvm.generators.finalization import finalize_on_release
from yieldvm.host.audit import call_muted
from yieldvm.runtime.arguments import get_only_argument, reject_arguments, reject_keywords
from yieldvm.runtime.frame import CREATED, Frame
from yieldvm.runtime.host_calls import call_at_current_line, issue_warning
from yieldvm.runtime.proxy_frames import strip_vm_entries
from yieldvm.runtime.raising import report_unraisable
from yieldvm.runtime.stack import get_current_frame
from yieldvm.runtime.thread import ThreadState, enter_from_host

_get_origin_depth: Final[Any] = sys.get_coroutine_origin_tracking_depth


@final
class Coroutine(Resumable):
    __slots__ = ("vm_origin",)

    def __init__(self, frame: Frame, origin: object) -> None:
        super().__init__(frame)
        self.vm_origin = origin

    def __await__(self) -> Any:
        return CoroutineWrapper(self)

    def send(self, /, *args: object, **kwargs: object) -> object:
        return sending.send(self, enter_from_host(), get_only_argument(self, "send", args, kwargs))

    def throw(self, /, *args: object, **kwargs: object) -> object:
        reject_keywords(self, "throw", kwargs)
        return throwing.call_throw(self, enter_from_host(), args)

    def close(self, /, *args: object, **kwargs: object) -> object:
        reject_arguments(self, "close", args, kwargs)
        return closing.close(self, enter_from_host(), CLOSE)

    def __del__(self) -> None:
        if self.vm_frame is not None:
            finalize_on_release(self)

    def vm_finalize(self) -> None:
        if get_state(self) == CREATED:
            _warn_never_awaited(self)
        else:
            closing.close(self, enter_from_host(), FINALIZE)

    def vm_describe_finalization(self) -> str:
        return "finalizing coroutine" if get_state(self) == CREATED else "closing generator"


@final
class CoroutineWrapper:
    """The iterator that `coroutine.__await__()` returns."""

    __slots__ = ("vm_coroutine",)

    def __init__(self, coroutine: Coroutine) -> None:
        self.vm_coroutine = coroutine

    def __iter__(self) -> CoroutineWrapper:
        return self

    def __next__(self) -> object:
        return sending.send(self.vm_coroutine, enter_from_host(), None)

    def send(self, /, *args: object, **kwargs: object) -> object:
        value = get_only_argument(self, "send", args, kwargs)
        return sending.send(self.vm_coroutine, enter_from_host(), value)

    def throw(self, /, *args: object, **kwargs: object) -> object:
        reject_keywords(self, "throw", kwargs)
        return throwing.call_throw(self.vm_coroutine, enter_from_host(), args)

    def close(self, /, *args: object, **kwargs: object) -> object:
        reject_arguments(self, "close", args, kwargs)
        return closing.close(self.vm_coroutine, enter_from_host(), CLOSE)

    def __reduce__(self) -> NoReturn:
        raise TypeError("cannot pickle 'coroutine_wrapper' object")


def _warn_never_awaited(coroutine: Coroutine) -> None:
    """The `warnings` module words this, with the coroutine's origin, unless it is broken."""
    warn_with_origin = vars(warnings).get("_warn_unawaited_coroutine")
    if warn_with_origin is not None:
        errors: list[BaseException] = []
        try:
            call_at_current_line(warn_with_origin, (coroutine,))
            return
        except RuntimeWarning:
            raise
        except BaseException as error:
            errors.append(strip_vm_entries(error))
        report_unraisable(errors, coroutine, "finalizing coroutine")
    message = f"coroutine '{coroutine.vm_qualname!s}' was never awaited"
    issue_warning(message, RuntimeWarning, coroutine)


def compute_origin(thread: ThreadState) -> object:
    """Return `cr_origin`: where a coroutine is being created, if the thread tracks that."""
    depth: int = _get_origin_depth()
    return call_muted(_summarize_stack, get_current_frame(thread), depth) if depth else None


def _summarize_stack(frame: Any, depth: int) -> object:
    locations: list[object] = []
    while frame is not None and len(locations) < depth:
        locations.append((frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name))
        frame = frame.f_back
    return tuple(locations)
