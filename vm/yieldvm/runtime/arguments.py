"""Checks the arguments of built-in methods such as `send`, in CPython's wording."""


def _format_method(receiver: object, method: str) -> str:
    return f"{type(receiver).__name__}.{method}()"


def reject_keywords(receiver: object, method: str, kwargs: dict[str, object]) -> None:
    if kwargs:
        raise TypeError(f"{_format_method(receiver, method)} takes no keyword arguments")


def get_only_argument(
    receiver: object, method: str, args: tuple[object, ...], kwargs: dict[str, object]
) -> object:
    reject_keywords(receiver, method, kwargs)
    if len(args) != 1:
        name = _format_method(receiver, method)
        raise TypeError(f"{name} takes exactly one argument ({len(args)} given)")
    return args[0]


def reject_arguments(
    receiver: object, method: str, args: tuple[object, ...], kwargs: dict[str, object]
) -> None:
    reject_keywords(receiver, method, kwargs)
    if args:
        name = _format_method(receiver, method)
        raise TypeError(f"{name} takes no arguments ({len(args)} given)")


def check_argument_count(method: str, args: tuple[object, ...], maximum: int) -> None:
    if not args:
        raise TypeError(f"{method} expected at least 1 argument, got 0")
    if len(args) > maximum:
        raise TypeError(f"{method} expected at most {maximum} arguments, got {len(args)}")
