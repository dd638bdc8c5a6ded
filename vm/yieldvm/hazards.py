"""Situations in which some CPython release misbehaves.

What that release does afterwards is arbitrary, so its effects cannot be listed. The VM does the
safe thing, and records that the situation arose.
"""

import gc
from collections.abc import Sized
from typing import Final, final

from mypy_extensions import i64

ASKED_WHILE_UNWINDING: Final = "asked-while-unwinding"
"""Running code reads the delegate of a frame that has not left its yield, as `throw` does."""
ENTERED_WHILE_THROWN_INTO: Final = "entered-while-thrown-into"
"""A finaliser enters a generator for which `throw` has begun, but which is not yet running."""
OUTLASTS_COLLECTION: Final = "outlasts-collection"
"""The collector finalises a generator, and that does not end its frame."""
FINALIZERS_SHARE_COLLECTION: Final = "finalisers-share-collection"
"""They run in the order of creation until a collection has reordered the survivors, by references
that differ between the VM and CPython."""
STOP_HAS_NO_VALUE: Final = "stop-has-no-value"
"""A delegate ends in a StopIteration whose class has an `__init__` of its own, and set no value."""
KEPT_FRAME_IS_ABANDONED: Final = "kept-frame-is-abandoned"
"""A generator whose frame has a frame object is ended where no handler could intervene."""
LAMBDA_DELEGATE_FAILS_TO_CLOSE: Final = "lambda-delegate-fails-to-close"
"""The delegate of a lambda raises from `close`, and CPython leaves that error set."""
LAMBDA_LETS_STOP_OUT: Final = "lambda-lets-stop-out"
"""The compiler gives a lambda no handler to convert a StopIteration."""
FRAME_ENDS_IN_LOCALS_ACCESS: Final = "frame-ends-in-locals-access"
"""The key of a write to a variable through `f_locals` finishes the frame."""
FRAME_CLEARED_IN_LOCALS_ACCESS: Final = "frame-cleared-in-locals-access"
"""A key or argument of an `f_locals` method clears the frame."""
LOCALS_UPDATE_FAILS: Final = "locals-update-fails"
"""A key or the mapping raises in `f_locals |= mapping`, and CPython leaves that error set."""
PROLOGUE_FAILS_UNDER_TOOL: Final = "prologue-fails-under-tool"
"""A generator expression's iterable raises from `iter` while a tool listens to exceptions."""
CLOSED_AFTER_TOOL_STARTS: Final = "closed-after-tool-starts"
"""A generator with no handler is closed, and its code has not run since a tool began to listen."""
TOOL_JOINS_OPCODE_TRACING: Final = "tool-joins-opcode-tracing"
"""A second tool starts while a trace function receives opcode events."""
FINALIZER_BESIDE_RAISE_EVENT: Final = "finaliser-beside-raise-event"
"""An operand of a failed instruction has a finaliser, and a tool listens to the exception."""

_first_event_indexes: Final[dict[str, int]] = {}


@final
class _Watcher:
    def __init__(self) -> None:
        self.log: Sized = ()
        self.finalizer_count: i64 = 0
        self.collection_count: i64 = 0  # since the last `take`
        self.collection_start_index = 0


_WATCHER: Final = _Watcher()


def watch(log: Sized) -> None:
    """Also monitor the collector, and index each later hazard by the length of `log`."""
    _WATCHER.log = log
    if _on_collection not in gc.callbacks:
        gc.callbacks.append(_on_collection)


def count_finalizer() -> None:
    _WATCHER.finalizer_count += 1


def get_finalizer_count() -> i64:
    return _WATCHER.finalizer_count


def _on_collection(phase: str, details: dict[str, int]) -> None:
    if phase == "start":
        _WATCHER.finalizer_count = 0
        _WATCHER.collection_count += 1
        _WATCHER.collection_start_index = len(_WATCHER.log)
    elif _WATCHER.finalizer_count > 1 and _WATCHER.collection_count > 1:
        _first_event_indexes.setdefault(
            FINALIZERS_SHARE_COLLECTION, _WATCHER.collection_start_index
        )


def record_hazard(hazard: str) -> None:
    _first_event_indexes.setdefault(hazard, len(_WATCHER.log))


def take() -> dict[str, int]:
    """Return the hazards since the last call, each with the log's length when it first arose."""
    recorded = _first_event_indexes.copy()
    _first_event_indexes.clear()
    _WATCHER.collection_count = 0
    return recorded
