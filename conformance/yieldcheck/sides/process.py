"""A child process that is watched while it runs and cannot outlive us."""

import fcntl
import os
import select
import signal
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Self

from yieldcheck.model import limits
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.sides.usage import POLL_SECONDS, Stopwatch

# Hashing decides the order of sets, and the encoding must not follow the machine's locale.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"}
# Other PYTHON* variables change what is tested: PYTHONOPTIMIZE, for one, strips assertions.
_INHERITED = {
    "PYTHONDONTWRITEBYTECODE",
    "PYTHONHOME",
    "PYTHONNOUSERSITE",
    "PYTHONPATH",
    "PYTHONPLATLIBDIR",
    "PYTHONPYCACHEPREFIX",
    "PYTHONUSERBASE",
}
# A shell reports these as 128 plus the signal's number. A script may choose 130 itself.
_FAULTS = ("SIGABRT", "SIGBUS", "SIGFPE", "SIGILL", "SIGKILL", "SIGSEGV", "SIGTRAP")
_PIPE_BYTES = 1 << 20
_GROUPS: set[int] = set()
os.register_at_fork(after_in_child=_GROUPS.clear)


class Stopped(Exception):
    """The process ended or was ended. The argument is the event, such as "crash SIGSEGV"."""


def kill_all() -> None:
    """End every child at once, as this process is about to exit."""
    for group in list(_GROUPS):
        _kill_group(group)


def _kill_group(group: int) -> None:
    _GROUPS.discard(group)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)


def _get_inherited_environment() -> dict[str, str]:
    return {
        name: value
        for name, value in os.environ.items()
        if name in _INHERITED or not name.startswith(("PYTHON", "FORCE_COLOR"))
    }


class Process:
    def __init__(
        self,
        command: Sequence[str],
        *,
        environment: Mapping[str, str] | None = None,
        memory_bytes: int = limits.MEMORY_BYTES,
    ) -> None:
        self.unread = bytearray()
        self._memory_bytes = memory_bytes
        self._errors = tempfile.TemporaryFile("a+b")  # noqa: SIM115
        # The guard leads the process group, and kills it when our end of its pipe closes. That
        # reaches the children of a wrapper script, even after we are killed with SIGKILL.
        self._guard = subprocess.Popen(
            ["/bin/sh", "-c", "read _; kill -s KILL 0"], stdin=subprocess.PIPE, process_group=0
        )
        try:
            self._child = subprocess.Popen(
                command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                env={**_get_inherited_environment(), **_ENVIRONMENT, **(environment or {})},
                process_group=self._guard.pid,
            )
        except OSError as error:
            self._guard.communicate()
            self._errors.close()
            raise YieldcheckError(f"cannot run {command[0]}: {error.strerror}") from None
        _GROUPS.add(self._guard.pid)
        assert self._child.stdin and self._child.stdout
        self._input, self._output = self._child.stdin, self._child.stdout
        os.set_blocking(self._input.fileno(), False)
        with suppress(AttributeError, OSError):  # Linux only, and up to a quota
            fcntl.fcntl(self._output, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def send(self, data: bytes, seconds: float) -> None:
        """Write to its stdin. If it has gone or does not read, the next read says so."""
        self._errors.truncate(0)  # only the latest request's complaints matter
        view = memoryview(data)
        with suppress(BrokenPipeError):
            while view and select.select([], [self._input], [], seconds)[1]:
                view = view[os.write(self._input.fileno(), view) :]

    def read_until(self, marker: bytes, seconds: float) -> bytes:
        """Its output up to the next `marker`. Raises Stopped if that does not come."""
        watch: Stopwatch | None = None
        searched = 0
        while (end := self.unread.find(marker, searched)) < 0:
            watch = watch or Stopwatch(self._child.pid, seconds)
            searched = max(0, len(self.unread) - len(marker))
            if not self.read_more(watch):
                raise Stopped("crash " + describe_status(self.wait(watch)))
        found = bytes(self.unread[:end])
        del self.unread[: end + len(marker)]
        return found

    def start_stopwatch(self, seconds: float) -> Stopwatch:
        return Stopwatch(self._child.pid, seconds)

    def close_input(self) -> None:
        self._input.close()

    def finish(self, seconds: float) -> int:
        """Give it no more input, gather its output in `unread`, and return its exit status."""
        self.close_input()
        watch = self.start_stopwatch(seconds)
        while self.read_more(watch):
            pass
        return self.wait(watch)

    def errors(self, byte_count: int = 4000) -> str:
        """The last `byte_count` bytes that it wrote to stderr."""
        self._errors.seek(max(0, os.fstat(self._errors.fileno()).st_size - byte_count))
        return self._errors.read().decode(errors="replace").strip()

    def close(self) -> None:
        _kill_group(self._guard.pid)
        self._child.kill()  # in case it left the group
        self._child.wait()
        self._guard.communicate()
        for stream in self._input, self._output, self._errors:
            stream.close()

    def read_more(self, watch: Stopwatch) -> bool:
        """Add to `unread`, or return False at the end of the output. May raise Stopped."""
        while not select.select([self._output], [], [], POLL_SECONDS)[0]:
            if self._child.poll() is None:
                self._enforce_limits(watch)
            # A child of its own may hold the pipe open, so the end of file may never come.
            elif not select.select([self._output], [], [], 0)[0]:
                return False
        chunk = os.read(self._output.fileno(), _PIPE_BYTES >> 2)
        if chunk and self.unread:  # it may never fall silent
            self._enforce_limits(watch)
        self.unread += chunk
        return bool(chunk)

    def wait(self, watch: Stopwatch) -> int:
        while True:
            with suppress(subprocess.TimeoutExpired):
                return self._child.wait(POLL_SECONDS)
            self._enforce_limits(watch)

    def _enforce_limits(self, watch: Stopwatch) -> None:
        if watch.has_run_out():
            raise Stopped("hang")
        if watch.usage and watch.usage.resident_bytes > self._memory_bytes:
            raise Stopped("crash memory limit")
        if max(len(self.unread), os.fstat(self._errors.fileno()).st_size) > limits.OUTPUT_BYTES:
            raise Stopped("crash output limit")


def get_signal(status: int) -> signal.Signals | None:
    """The signal behind an exit status, if any."""
    with suppress(ValueError):
        found = signal.Signals(-status if status < 0 else status - 128)
        if status < 0 or found.name in _FAULTS:
            return found
    return None


def describe_status(status: int) -> str:
    killer = get_signal(status)
    return killer.name if killer else f"exit status {status}"
