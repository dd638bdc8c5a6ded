"""What happens to an unfinished generator when the last reference to it goes.

Its weak references are cleared, and then it is closed so that its `finally` blocks run. There is
no caller to raise an error to. The code that runs may store the generator somewhere, or yield
again, so finalisation need not end the frame; it is not repeated.
"""

import sys
import weakref
from typing import Any, Final, final

from yieldvm import hazards
from yieldvm.generators.base import Resumable, is_finished
from yieldvm.host.audit import call_muted
from yieldvm.host.capi import clear_weak_reference
from yieldvm.runtime.frame import FINISHED, Frame, abandon_frame
from yieldvm.runtime.proxy_frames import strip_vm_entries
from yieldvm.runtime.raising import report_unraisable

_count_references: Final[Any] = sys.getrefcount
_count_weak_references: Final[Any] = weakref.getweakrefcount


def finalize(generator: Resumable) -> None:
    if is_finished(generator):
        return
    errors: list[BaseException] = []
    try:
        generator.vm_finalize()
        return
    except BaseException as error:
        errors.append(strip_vm_entries(error))
    report_unraisable(errors, generator, generator.vm_describe_finalization())


def finalize_on_release(generator: Resumable) -> None:
    """The `__del__` of an unfinished generator."""
    hazards.count_finalizer()
    is_in_cycle = _count_references(generator) is not _DYING_REFERENCE_COUNT
    # A class's `__del__` runs before weak references are cleared, unlike a generator's finaliser.
    if not is_in_cycle and _count_weak_references(generator):
        _clear_weak_references(generator)
    finalize(generator)
    if generator.vm_frame is not None and generator.vm_cleanup is None:
        if is_in_cycle:
            hazards.record_hazard(hazards.OUTLASTS_COLLECTION)
        generator.vm_frame.generator_address = 0  # there will be no second `__del__` to clear it
        generator.vm_cleanup = _DeferredCleanup(generator.vm_frame)


def _clear_weak_references(generator: Resumable) -> None:
    references = weakref.getweakrefs(generator)
    callbacks = [call_muted(clear_weak_reference, reference) for reference in references]
    errors: list[BaseException] = []
    for reference, callback in zip(references, callbacks, strict=True):
        try:
            if callback is not None:
                callback(reference)
        except BaseException as error:
            errors.append(strip_vm_entries(error))
        if errors:
            report_unraisable(errors, callback, "calling weakref callback")


@final
class _DeferredCleanup:
    """Ends a frame that finalisation did not end, when its generator is really freed."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.handled: BaseException | None = None

    def __del__(self) -> None:
        self.handled = self.frame.handled  # its traceback holds the frame, which it must outlast
        self.frame.handled = None
        if self.frame.state != FINISHED:
            abandon_frame(self.frame)


@final
class _Calibration:
    """Measures the count that `finalize_on_release` sees for an object with no references."""

    def __init__(self, counts: list[object]) -> None:
        self.counts = counts

    def __del__(self) -> None:
        _record_reference_count(self)


def _record_reference_count(calibration: _Calibration) -> None:
    calibration.counts.append(_count_references(calibration))


def _measure_dying_reference_count() -> object:
    counts: list[object] = []
    _Calibration(counts)
    return counts[0]


_DYING_REFERENCE_COUNT: Final = _measure_dying_reference_count()
