"""Each thread's stack of frames."""

import _thread
import resource
import sys
import weakref
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from yieldvm.host.audit import get_muted
from yieldvm.host.code import relay_calls, run_pending_calls
from yieldvm.runtime.frame import Frame

# Guest calls nest on the C stack. These are generous sizes of one, and of one that comes by way
# of the host, whose frames may be as large as `sorted`'s.
FRAME_BYTES: Final = 1024
FRAME_BYTES_FROM_HOST: Final = 8192
FALLBACK_STACK_BYTES: Final = 2 << 20  # what glibc gives a thread when there is no limit
TICK_MASK: Final = 255
RELAY_STACK_PADDING: Final = 16  # a list that stays over half full is not reallocated

_count_references: Final[Any] = sys.getrefcount


@final
class Relay:
    """A host generator from which guest frames call host functions. See `host_calls`."""

    def __init__(self) -> None:
        self.stack: list[object] = [None] * RELAY_STACK_PADDING
        self.errors: list[BaseException] = []
        self.generator: Any = relay_calls(self.stack, self.errors)
        self.host_frame: Any = get_muted(self.generator, "gi_frame")
        self.caller: Frame | None = None
        self.next: Relay | None = None  # in the thread's chain of active or of idle relays
        self.idle_reference_count: object = None

    def count_frame_references(self) -> object:
        return _count_references(self.host_frame)


@final
@mypyc_attr(weakrefs=True)
class ThreadState:
    def __init__(self) -> None:
        self.top: Frame | None = None
        self.depth: i64 = 0
        self.depth_limit: i64 = 0  # read again whenever it is exceeded
        self.free_stack_bytes: i64 = _get_stack_bytes() * 7 // 8
        self.next_frame_bytes: i64 = FRAME_BYTES
        self.tick_count: i64 = 0  # of jumps and calls; see `tick`
        self.active_relay: Relay | None = None
        self.idle_relay: Relay | None = None
        self.current_event: i64 = 0  # the tracing event whose callback is running, or 0

    def reserve_stack(self) -> i64:
        """Account for one more C-level call, and return the size to add back after it."""
        size = self.next_frame_bytes
        self.next_frame_bytes = FRAME_BYTES
        self.free_stack_bytes -= size
        return size

    def check_recursion(self) -> None:
        if self.depth > self.depth_limit:
            self.depth_limit = get_recursion_limit()
        if self.depth > self.depth_limit or self.free_stack_bytes < 0:
            raise RecursionError("maximum recursion depth exceeded")


@final
class _RecursionLimits:
    """The guest's limit, if the host's has been raised to make room for the uncompiled VM."""

    def __init__(self) -> None:
        self.guest = 0
        self.host = 0


RECURSION_LIMITS: Final = _RecursionLimits()


def get_recursion_limit() -> int:
    limit = sys.getrecursionlimit()
    return RECURSION_LIMITS.guest if limit == RECURSION_LIMITS.host else limit


def _get_stack_bytes() -> int:
    if _thread.get_ident() == _MAIN_THREAD_ID:
        return _DEFAULT_STACK_BYTES
    configured = _thread.stack_size()  # asking resets it
    _thread.stack_size(configured)
    return configured or _DEFAULT_STACK_BYTES


_MAIN_THREAD_ID: Final = vars(_thread)["_get_main_thread_ident"]()
_DEFAULT_STACK_BYTES: Final[int] = (
    max(resource.getrlimit(resource.RLIMIT_STACK)[0], 0) or FALLBACK_STACK_BYTES
)
_local: Final[Any] = _thread._local()  # importing `threading` would add its exit hook
_thread_references: Final[dict[int, Any]] = {}


def _get_local_state() -> ThreadState:
    thread: ThreadState | None = getattr(_local, "state", None)
    if thread is None:
        thread = _local.state = ThreadState()
        _thread_references[_thread.get_ident()] = weakref.ref(thread)
    return thread


# Asking a lock whether this thread owns it is quicker than reading a thread-local variable.
_importing_thread_lock: Final[Any] = vars(_thread)["RLock"]()
_importing_thread_lock.acquire()
_is_importing_thread: Final[Any] = _importing_thread_lock._is_owned
_IMPORTING_THREAD: Final = _get_local_state()


def get_thread() -> ThreadState:
    return _IMPORTING_THREAD if _is_importing_thread() is True else _get_local_state()


def tick(thread: ThreadState) -> None:
    """Let the host run signal handlers, other threads and the collector now and then."""
    thread.tick_count += 1
    if thread.tick_count & TICK_MASK == 0:
        run_pending_calls()


def enter_from_host() -> ThreadState:
    """Return this thread's state, for a call from the host that may run a frame."""
    thread = get_thread()
    thread.next_frame_bytes = FRAME_BYTES_FROM_HOST
    return thread


def get_all_threads() -> dict[int, ThreadState]:
    threads: dict[int, ThreadState] = {}
    for thread_id, reference in list(_thread_references.items()):
        thread = reference()
        if thread is not None:
            threads[thread_id] = thread
    return threads
