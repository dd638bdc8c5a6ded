"""The time and memory that a process and its children use."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

POLL_SECONDS = 0.05
_READING_SECONDS = 0.125  # finding a process's children reads all of /proc
_MOST_SLOWDOWN = 20  # however busy the machine is, a time limit ends after so many times its length


class Usage(NamedTuple):
    resident_bytes: int
    cpu_seconds: float
    wants_cpu: bool


def get_usage(pid: int) -> Usage:
    import psutil  # slow to import, and most runs never wait long enough to need it

    resident, cpu, wants_cpu = 0, 0.0, False
    runnable = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
    with suppress(psutil.Error):
        root = psutil.Process(pid)
        for each in [root, *root.children(recursive=True)]:
            resident += each.memory_info().rss
            cpu += sum(each.cpu_times()[:4])
            wants_cpu |= each.status() in runnable or _has_runnable_thread(each.pid)
    return Usage(resident, cpu, wants_cpu)


def _has_runnable_thread(pid: int) -> bool:
    """psutil's `status()` describes only the main thread. Linux lists the others in /proc."""
    for path in Path(f"/proc/{pid}/task").glob("*/stat"):
        with suppress(OSError):  # the thread has ended
            if path.read_bytes().rpartition(b") ")[2].startswith((b"R", b"D")):
                return True
    return False


class Stopwatch:
    """Leaves out the time spent waiting for a core, so that a busy machine makes no false hangs."""

    def __init__(self, pid: int, seconds: float) -> None:
        self.usage: Usage | None = None
        self._pid = pid
        self.elapsed_seconds = 0.0
        self._timeout = seconds
        self._read_at = time.monotonic()
        self._latest_end = self._read_at + seconds * _MOST_SLOWDOWN

    def has_run_out(self) -> bool:
        """Also brings `usage` up to date, if it is due."""
        now = time.monotonic()
        if now - self._read_at >= _READING_SECONDS:
            earlier, self.usage = self.usage, get_usage(self._pid)
            passed = min(now - self._read_at, 1.0)  # more means that we were suspended
            if self.usage.wants_cpu:
                worked = self.usage.cpu_seconds - (earlier or self.usage).cpu_seconds
                passed = max(0.0, min(passed, worked))
            self.elapsed_seconds += passed
            self._read_at = now
        return self.elapsed_seconds > self._timeout or now > self._latest_end
