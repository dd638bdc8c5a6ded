"""Our end: connect, refuse workers that differ from us, and notice when the cluster is gone."""

import logging
import secrets
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import Any

from distributed import Client, KilledWorker
from distributed.client import ClosedClientError

from yieldcheck.campaign.cluster import worker
from yieldcheck.campaign.jobs import Jobs
from yieldcheck.model import limits
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.verdict.run_sides import SideNames, Sides

_WATCH_SECONDS = 2.0
# Source text, because a function would not unpickle on a worker that differs too much.
_IMPORT_TASKS = "import yieldcheck.campaign.fuzzing"
_PYTHON_NAME = (
    "__import__('platform').python_implementation() + ' ' + __import__('platform').python_version()"
)


@contextmanager
def open_cluster_jobs(address: str, names: SideNames) -> Iterator[Jobs]:
    with closing(Sides(names)) as sides:
        setup = worker.Setup(secrets.token_hex(), names, worker.compute_fingerprint(sides))
    logging.disable()  # Dask logs a traceback for each failure that we put into words
    with _connect(address) as client:
        try:
            yield _ClusterJobs(client, address, setup)
        finally:
            if client.status == "running":
                with suppress(OSError):
                    client.run(worker.end_run, setup.run, on_error="ignore")


def _connect(address: str) -> Any:
    if not address.strip():  # Dask would start a cluster of its own
        raise YieldcheckError("--cluster needs a scheduler's address, such as tcp://127.0.0.1:8786")
    try:
        return Client(  # type: ignore[no-untyped-call]
            address, timeout=limits.CONNECT_SECONDS, set_as_default=False
        )
    except (OSError, ValueError, RuntimeError, TypeError) as error:
        raise YieldcheckError(f"cannot reach a Dask scheduler at {address}: {error}") from None


class _ClusterJobs(Jobs):
    def __init__(self, client: Any, address: str, setup: worker.Setup) -> None:
        super().__init__(client.get_executor(pure=False), 0, partial(worker.provide_sides, setup))
        self._client = client
        self._address = address
        self._asked_at = 0.0
        self._had_workers_at = time.monotonic()
        with self.translate_errors():
            while not self.count:
                self.poll()
                time.sleep(0 if self.count else _WATCH_SECONDS)
            self._validate_scheduler()
            self._validate_workers(setup)

    def poll(self) -> None:
        """Also follows the cluster's size."""
        super().poll()
        now = time.monotonic()
        if self._client.status != "running":
            raise CancelledError
        if now - self._asked_at < _WATCH_SECONDS:
            return
        self._asked_at = now
        if threads := sum(self._client.nthreads().values()):
            self.count, self._had_workers_at = (
                2 * threads,
                now,
            )  # a second task hides the round trip
        elif now - self._had_workers_at > limits.WORKERLESS_SECONDS:
            raise YieldcheckError(
                f"the cluster at {self._address} has had no worker "
                f"for {limits.WORKERLESS_SECONDS:g} seconds"
            )

    @contextmanager
    def translate_errors(self) -> Iterator[None]:
        try:
            yield
        except KilledWorker:
            raise YieldcheckError("one unit of work killed several of Dask's workers") from None
        except ImportError as error:
            raise YieldcheckError(f"a worker that joined late is refused: {error}") from None
        except CancelledError, ClosedClientError, OSError:
            raise YieldcheckError(f"lost the Dask scheduler at {self._address}") from None

    def _validate_scheduler(self) -> None:
        """It unpickles each task, so it must be able to import what the task names."""
        try:
            self._client.run_on_scheduler(exec, _IMPORT_TASKS, {})
        except (ImportError, SyntaxError) as error:
            raise YieldcheckError(
                f"the Dask scheduler at {self._address} cannot import yieldcheck ({error}). "
                "Install the same release there as on the workers"
            ) from None

    def _validate_workers(self, setup: worker.Setup) -> None:
        ours = worker.get_python_name()
        mismatches = {
            address: f"its Python is {name}, not {ours}"
            for address, name in self._client.run(eval, _PYTHON_NAME, {}, on_error="ignore").items()
            if name != ours
        } or self._client.run(worker.find_mismatch, setup, on_error="return")
        refusals = [
            f"the worker at {address} is refused: "
            + (reason if isinstance(reason, str) else f"it cannot run our yieldcheck ({reason!r})")
            for address, reason in sorted(mismatches.items())
            if reason and not isinstance(reason, OSError)  # one that has just died does no harm
        ]
        if refusals:
            raise YieldcheckError("\n".join(refusals))
