"""The actions of the import instructions.

The host's own instructions run in a proxy frame, since whether an import is lazy depends on the
frame, and a lazy import remembers its line.
"""

from typing import Any, Final

from yieldvm.host.audit import get_muted
from yieldvm.host.code import borrow_instruction, make_import_code
from yieldvm.rules import RULES
from yieldvm.runtime.frame import Frame
from yieldvm.runtime.host_calls import call_with_proxy_frames
from yieldvm.runtime.proxy_frames import make_proxy_function

EAGER: Final = 2


def import_name(frame: Frame, argument: tuple[str, int], operands: list[Any]) -> object:
    name, mode = argument
    if RULES.has_lazy_imports and not mode and frame.namespace is not frame.function.vm_globals:
        mode = EAGER  # the proxy frame is at module level, and this one is not
    template = make_import_code(name, mode, operands[0], operands[1], frame.namespace is None)
    return call_with_proxy_frames(make_proxy_function(frame, template), (), None, 0)


def import_from(frame: Frame, name: str, operands: list[Any]) -> object:
    template = get_muted(borrow_instruction("IMPORT_FROM", 0, 1, 2, name), "__code__")
    return make_proxy_function(frame, template)(operands[0])[-1]


def import_star(frame: Frame, argument: object, operands: list[Any]) -> None:
    module = operands[0]
    names = getattr(module, "__all__", None)
    has_all = names is not None
    for name in names if names is not None else list(vars(module)):
        if not isinstance(name, str):
            source = "Item in {}.__all__" if has_all else "Key in {}.__dict__"
            raise TypeError(
                f"{source.format(module.__name__)} must be str, not {type(name).__name__}"
            )
        if has_all or not name.startswith("_"):
            frame.namespace[name] = getattr(module, name)
