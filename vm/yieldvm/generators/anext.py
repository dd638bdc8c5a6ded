"""`anext(iterator, default)`, whose awaitable ends with the default in place of an error."""

from typing import Any, NoReturn, final

from yieldvm.generators.iterators import get_await_iterator
from yieldvm.generators.sending import raise_stop_iteration
from yieldvm.runtime.arguments import get_only_argument, reject_arguments
from yieldvm.runtime.frame import Frame
from yieldvm.runtime.protocols import (
    bind_special,
    get_tuple_items,
    get_type_name,
    has_special,
    is_iterator,
)
from yieldvm.runtime.proxy_frames import strip_vm_entries


def call_anext(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    if kwargs or len(args) != 2 or not has_special(args[0], "__anext__"):
        return builtin(*args, **kwargs)
    return DefaultingAwaitable(bind_special(args[0], "__anext__")(), args[1])


@final
class DefaultingAwaitable:
    __slots__ = ("vm_awaitable", "vm_default")

    def __init__(self, awaitable: object, default: object) -> None:
        self.vm_awaitable = awaitable
        self.vm_default = default

    def __await__(self) -> Any:
        return self

    def __iter__(self) -> DefaultingAwaitable:
        return self

    def __next__(self) -> object:
        return _forward(self, "__next__", ())

    def send(self, /, *args: object, **kwargs: object) -> object:
        # CPython passes the value on in a way that spreads a tuple.
        items = get_tuple_items(get_only_argument(self, "send", args, kwargs))
        return _forward(self, "send", args if items is None else items)

    def throw(self, /, *args: object, **kwargs: object) -> object:
        if kwargs:
            raise TypeError("throw() takes no keyword arguments")
        return _forward(self, "throw", args)

    def close(self, /, *args: object, **kwargs: object) -> object:
        reject_arguments(self, "close", args, kwargs)
        return _forward(self, "close", args)

    def __reduce__(self) -> NoReturn:
        raise TypeError("cannot pickle 'anext_awaitable' object")


def _forward(awaitable: DefaultingAwaitable, name: str, args: tuple[object, ...]) -> object:
    iterator = get_await_iterator(awaitable.vm_awaitable)
    if not is_iterator(iterator):  # a coroutine
        iterator = bind_special(iterator, "__await__")()
    try:
        if name == "__next__":
            return bind_special(iterator, name)()
        method = getattr(iterator, name)
        if not callable(method):
            raise TypeError(f"attribute of type {get_type_name(method)!r} is not callable")
        return method(*args)
    except StopAsyncIteration as error:
        strip_vm_entries(error)
    raise_stop_iteration(awaitable.vm_default)
