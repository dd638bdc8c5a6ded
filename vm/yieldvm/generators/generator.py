"""The generator type: the iterator protocol, `send`, `throw` and `close` in front of a frame."""

from typing import Any, final

from yieldvm.generators import closing, sending, throwing
from yieldvm.generators.base import CLOSE, FINALIZE, Resumable
from yieldvm.generators.finalization import finalize_on_release
from yieldvm.runtime.arguments import get_only_argument, reject_arguments, reject_keywords
from yieldvm.runtime.thread import enter_from_host


class Generator(Resumable):
    __slots__ = ()

    def __iter__(self) -> Generator:
        return self

    def __next__(self) -> object:
        return sending.send(self, enter_from_host(), None)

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
        closing.close(self, enter_from_host(), FINALIZE)


@final
class AwaitableGenerator(Generator):
    """A generator that `types.coroutine` has marked. CPython's `await` checks that mark, but only
    on its own generators, so host code needs an `__await__` to await this one."""

    __slots__ = ()

    def __await__(self) -> Any:
        return self
