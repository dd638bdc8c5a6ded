"""Guest functions."""

import builtins
import sys
import types
from typing import Any, Final, final

from mypy_extensions import mypyc_attr

from yieldvm.bytecode.program import Program, get_program
from yieldvm.host import COMPILED
from yieldvm.host.audit import AUDIT, audit_attribute_read, call_muted
from yieldvm.host.capi import METHOD_DESCRIPTOR
from yieldvm.host.emulation import emulate_builtin_type, hide_vm_frames, make_class_text
from yieldvm.runtime.protocols import is_instance, keep_alive

HOST_FUNCTION: Final[Any] = types.FunctionType
METHOD: Final[Any] = types.MethodType

_MODULE: Final[Any] = types.ModuleType
_AUDITED_ATTRIBUTES: Final = ("__code__", "__defaults__", "__kwdefaults__")


class Evaluator:
    """Runs a call that comes from the host. The interpreter, a higher layer, implements it."""

    def call(self, function: Function, args: tuple[object, ...], kwargs: dict[str, Any]) -> object:
        raise NotImplementedError


_evaluators: Final[list[Evaluator]] = []


def install_evaluator(evaluator: Evaluator) -> None:
    _evaluators[:] = [evaluator]


@final
@mypyc_attr(weakrefs=True)
class Function:
    """The `vm_` fields are what a call needs. Every visible attribute is kept on `vm_holder`, a
    host function that is never called, which validates assignments as this CPython does."""

    __slots__ = (
        "__weakref__",
        "vm_builtins",
        "vm_call_proxy",
        "vm_call_proxy_line",
        "vm_closure",
        "vm_defaults",
        "vm_globals",
        "vm_holder",
        "vm_keyword_defaults",
        "vm_name",
        "vm_program",
        "vm_qualname",
        "vm_traceback_function",
    )

    def __init__(self, program: Program, namespace: Any, builtin_names: Any) -> None:
        self.vm_program = program
        self.vm_globals = namespace
        self.vm_builtins = builtin_names
        self.vm_name = program.name
        self.vm_qualname = program.qualname
        self.vm_defaults: tuple[object, ...] | None = None
        self.vm_keyword_defaults: dict[str, object] | None = None
        self.vm_closure: tuple[object, ...] | None = None
        self.vm_holder: Any = None
        self.vm_traceback_function: Any = None
        self.vm_call_proxy: object = None
        self.vm_call_proxy_line: int | None = None

    def __call__(self, /, *args: object, **kwargs: object) -> object:
        return _evaluators[0].call(self, args, kwargs)

    def __get__(self, instance: object, owner: object = None) -> object:
        return self if instance is None else METHOD(self, instance)

    def __dir__(self) -> list[str]:
        return dir(get_holder(self))

    def __repr__(self) -> str:
        return "<function " + self.vm_qualname + f" at {call_muted(id, self):#x}>"

    def __reduce__(self) -> str:
        return self.vm_qualname

    # These three become the special methods below. As native ones, `__getattr__` would run after
    # any error, and `__setattr__` would intercept the VM's own stores.

    def vm_get_attribute(self, name: str) -> object:
        if name in _AUDITED_ATTRIBUTES:
            audit_attribute_read(self, name)
            return call_muted(getattr, get_holder(self), name)
        return self.vm_builtins if name == "__builtins__" else getattr(get_holder(self), name)

    def vm_set_attribute(self, name: str, value: object) -> None:
        if not COMPILED and name.startswith("vm_"):
            _set_field(self, name, value)
            return
        if name in _AUDITED_ATTRIBUTES:
            if AUDIT.has_hooks:
                sys.audit("object.__setattr__", self, name, value)
            call_muted(setattr, get_holder(self), name, value)
        else:
            setattr(get_holder(self), name, value)
        call_muted(_copy_from_holder, self, self.vm_holder)

    def vm_delete_attribute(self, name: str) -> None:
        delattr(get_holder(self), name)
        call_muted(_copy_from_holder, self, self.vm_holder)


_set_field: Final[Any] = object.__setattr__


def get_builtins(namespace: Any, default: Any = None) -> object:
    """Return the builtins of a function whose globals are `namespace`."""
    found = namespace.get("__builtins__") if type(namespace) is dict else _get_inherited(namespace)
    if found is None:
        return vars(builtins) if default is None else default
    return found.__dict__ if type(found) is not dict and is_instance(found, _MODULE) else found


def _get_inherited(namespace: Any) -> Any:
    base: Any = dict if isinstance(namespace, dict) else type(namespace)
    return base.get(namespace, "__builtins__")


def get_holder(function: Function) -> Any:
    if function.vm_holder is None:
        function.vm_holder = call_muted(
            HOST_FUNCTION,
            function.vm_program.code,
            get_host_globals(function),
            None,
            function.vm_defaults,
            function.vm_closure,
            function.vm_keyword_defaults,
        )
    return function.vm_holder


def get_host_globals(function: Function) -> Any:
    """Return the globals as a dict. `eval` accepts a frozendict, and FunctionType does not."""
    namespace = function.vm_globals
    return namespace if isinstance(namespace, dict) else dict(namespace)


def wrap_host_function(holder: Any, program: Program | None) -> Function:
    """Return a guest function with the code and attributes of a host function."""
    if program is None:
        program = get_program(call_muted(getattr, holder, "__code__"))
    function = Function(program, holder.__globals__, holder.__builtins__)
    call_muted(_copy_from_holder, function, holder)
    return function


def _copy_from_holder(function: Function, holder: Any) -> None:
    replaced = [
        function.vm_name,
        function.vm_qualname,
        function.vm_defaults,
        function.vm_keyword_defaults,
    ]
    if holder.__code__ is not function.vm_program.code:
        function.vm_program = get_program(holder.__code__)
        function.vm_traceback_function = function.vm_call_proxy = None
    function.vm_name = holder.__name__
    function.vm_qualname = holder.__qualname__
    function.vm_defaults = holder.__defaults__
    function.vm_keyword_defaults = holder.__kwdefaults__
    function.vm_closure = holder.__closure__
    function.vm_holder = holder
    keep_alive(replaced)


def _emulate_function_type() -> None:
    for special, method in (
        ("__getattr__", "vm_get_attribute"),
        ("__setattr__", "vm_set_attribute"),
        ("__delattr__", "vm_delete_attribute"),
    ):
        setattr(Function, special, hide_vm_frames(vars(Function)[method]))
    attributes = {
        "__doc__": make_class_text("__doc__", types.FunctionType.__doc__ or ""),
        "__module__": make_class_text("__module__", "builtins"),
    }
    emulate_builtin_type(Function, types.FunctionType, attributes, METHOD_DESCRIPTOR)


_emulate_function_type()
