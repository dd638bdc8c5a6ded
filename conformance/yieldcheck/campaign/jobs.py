"""Runs functions of a run's sides on any executor. Each of its workers opens its own, once."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from typing import Concatenate

from yieldcheck.model.errors import YieldcheckError
from yieldcheck.verdict.run_sides import RunFacts, Sides

type SidesProvider = Callable[[RunFacts | None], AbstractContextManager[Sides]]
"""Called where a task runs. It provides sides that no other task is using."""

_TICK_SECONDS = 0.1


class Jobs:
    def __init__(self, executor: Executor, count: int, provider: SidesProvider) -> None:
        self.count = count
        self.on_tick: Callable[[], None] = lambda: None
        """Called often during a wait. It may raise to abandon it."""
        self._executor = executor
        self._provider = provider
        self._facts: RunFacts | None = None

    def detect_facts(self) -> RunFacts:
        """One job detects the features, and the others take them from it."""
        self._facts = self.get_result(self.submit(Sides.get_facts))
        return self._facts

    def submit[**P, T](
        self, task: Callable[Concatenate[Sides, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Future[T]:
        # As one object, so that Dask does not search the arguments for tasks of its own.
        call: Callable[[], T] = partial(
            _run_task, partial(self._provider, self._facts), task, args, kwargs
        )
        with self.translate_errors():
            return self._executor.submit(call)

    def get_result[T](self, future: Future[T]) -> T:
        with self.translate_errors():
            while not wait([future], _TICK_SECONDS).done:
                self.poll()
            return future.result()

    def map_batches[T, R](
        self, task: Callable[[Sides, Sequence[T]], Sequence[R]], items: Sequence[T], size: int = 0
    ) -> Iterator[R]:
        """The task's result for each item, in order, from batches of `size` or one for each job."""
        size = size or -(-len(items) // self.count) or 1
        futures = [
            self.submit(task, items[start : start + size]) for start in range(0, len(items), size)
        ]
        for future in futures:
            yield from self.get_result(future)

    def poll(self) -> None:
        self.on_tick()

    @contextmanager
    def translate_errors(self) -> Iterator[None]:
        try:
            yield
        except BrokenExecutor, CancelledError:
            raise YieldcheckError("a job was killed, perhaps for lack of memory") from None


def _run_task[T](
    provider: Callable[[], AbstractContextManager[Sides]],
    task: Callable[..., T],
    args: Sequence[object],
    kwargs: dict[str, object],
) -> T:
    try:
        with provider() as sides:
            return task(sides, *args, **kwargs)
    except OSError as error:  # such as no room for temporary files
        raise YieldcheckError(f"the sides cannot be run: {error}") from None
