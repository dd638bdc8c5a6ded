"""Jobs on this machine: in forked processes, or in the caller's own."""

import multiprocessing
import multiprocessing.util
import os
import resource
import shutil
import signal
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import partial

from yieldcheck.campaign.jobs import Jobs
from yieldcheck.sides.process import kill_all
from yieldcheck.verdict.run_sides import RunFacts, SideNames, Sides

_SEND_SECONDS = 1.0
# In a process group of its own, it outlives a SIGKILL to ours. A side may write as it dies.
_REMOVE_AT_EOF = 'read _; rm -rf "$0" || { sleep 1; rm -rf "$0"; }'
_between_tasks = threading.Lock()
_open_sides: dict[SideNames, Sides] = {}


@contextmanager
def open_local_jobs(count: int, names: SideNames) -> Iterator[Jobs]:
    """Leaving the block ends the jobs at once, whatever they are doing. So does our death."""
    scratch = tempfile.mkdtemp(prefix="yieldcheck-")
    command = ["/bin/sh", "-c", _REMOVE_AT_EOF, scratch]
    silence = subprocess.DEVNULL
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=silence, stderr=silence, process_group=0
    ):
        read_end, write_end = os.pipe()
        executor = ProcessPoolExecutor(
            count, multiprocessing.get_context("fork"), _start_job, (read_end, write_end, scratch)
        )
        try:
            yield Jobs(executor, count, partial(_provide_sides, names))
        finally:
            os.close(write_end)
            executor.shutdown()
            os.close(read_end)
            shutil.rmtree(scratch, ignore_errors=True)


def make_inline_jobs(sides: Sides) -> Jobs:
    """For a caller that may have threads, and so must not fork."""
    return Jobs(_InlineExecutor(), 1, lambda facts: nullcontext(sides))


class _InlineExecutor(Executor):
    def submit[**P, T](self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


def _start_job(read_end: int, write_end: int, scratch: str) -> None:
    os.close(write_end)
    tempfile.tempdir = scratch
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a side may crash thousands of times
    _between_tasks.acquire()
    for number in signal.SIGINT, signal.SIGHUP:
        signal.signal(number, lambda *_: None)  # the parent decides; SIG_IGN would reach the sides
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # how the executor ends the jobs when one dies

    def exit_with_parent() -> None:
        os.read(read_end, 1)
        # The executor would wait for ever for the rest of a result that was half sent.
        _between_tasks.acquire(timeout=_SEND_SECONDS)
        kill_all()
        os._exit(0)

    threading.Thread(target=exit_with_parent, daemon=True).start()


@contextmanager
def _provide_sides(names: SideNames, facts: RunFacts | None) -> Iterator[Sides]:
    _between_tasks.release()
    try:
        if names not in _open_sides:
            _open_sides[names] = sides = Sides(names, facts)
            multiprocessing.util.Finalize(None, sides.close, exitpriority=0)
        yield _open_sides[names]
    finally:
        _between_tasks.acquire()
