"""The actions of APPLY instructions on ordinary values, which are the host's, and on functions."""

from typing import Any, Final

from yieldvm.bytecode.instructions import NULL
from yieldvm.host.audit import get_muted
from yieldvm.host.code import borrow_instruction, wrap_alias_evaluator
from yieldvm.interpreter.host_callees import call_host
from yieldvm.runtime.frame import Frame
from yieldvm.runtime.function import Function, get_builtins, get_holder
from yieldvm.runtime.protocols import bind_special
from yieldvm.runtime.proxy_frames import make_proxy_function
from yieldvm.runtime.thread import get_thread

# The arguments of SET_FUNCTION_ATTRIBUTE.
DEFAULTS: Final = 1
KEYWORD_DEFAULTS: Final = 2
CLOSURE: Final = 8
ANNOTATE: Final = 16

_WITH_METHODS: Final = ["__enter__", "__exit__", "__aenter__", "__aexit__"]
_CONVERSIONS: Final[list[Any]] = [None, str, repr, ascii]


def call_with_operands(frame: Frame, function: Any, operands: list[Any]) -> object:
    if len(operands) == 1:
        return function(operands[0])
    return function(*operands)


def call_for_top_output(frame: Frame, borrowed: Any, operands: list[Any]) -> object:
    return borrowed(*operands)[-1]


def make_type_alias(frame: Frame, oparg: int, operands: list[Any]) -> object:
    """The host's instruction records which module it runs in, so it gets the guest's globals."""
    name, parameters, evaluate = operands[0]
    template = get_muted(borrow_instruction("CALL_INTRINSIC_1", oparg, 1, 1, ""), "__code__")
    make_alias = make_proxy_function(frame, template)
    return make_alias((name, parameters, wrap_alias_evaluator(evaluate)))[0]


def build_list(frame: Frame, argument: object, operands: list[Any]) -> object:
    return operands


def build_set(frame: Frame, argument: object, operands: list[Any]) -> object:
    return set(operands)


def build_map(frame: Frame, argument: object, operands: list[Any]) -> object:
    return {operands[index]: operands[index + 1] for index in range(0, len(operands), 2)}


def build_string(frame: Frame, argument: object, operands: list[Any]) -> object:
    return "".join(operands)


def add_to_set(frame: Frame, argument: object, operands: list[Any]) -> None:
    operands[0].add(operands[-1])


def add_to_map(frame: Frame, argument: object, operands: list[Any]) -> None:
    operands[0][operands[-2]] = operands[-1]


def load_slice(frame: Frame, argument: object, operands: list[Any]) -> object:
    return operands[0][slice(operands[1], operands[2])]


def store_slice(frame: Frame, argument: object, operands: list[Any]) -> None:
    operands[1][slice(operands[2], operands[3])] = operands[0]


def delete_attribute(frame: Frame, name: str, operands: list[Any]) -> None:
    delattr(operands[0], name)


def load_super_attribute(frame: Frame, argument: tuple[str, bool], operands: list[Any]) -> object:
    name, has_arguments = argument
    args = operands[1:] if has_arguments else []
    return getattr(call_host(frame, get_thread(), operands[0], args, None), name)


def load_special(frame: Frame, index: int, operands: list[Any]) -> object:
    """Push a bound method of the `with` protocol, and NULL."""
    method = bind_special(operands[0], _WITH_METHODS[index])
    if method is NULL:
        borrow_instruction("LOAD_SPECIAL", index, 1, 2, "")(operands[0])  # for its error
    return [method, NULL]


def convert_value(frame: Frame, conversion: int, operands: list[Any]) -> object:
    return _CONVERSIONS[conversion](operands[0])


def format_value(frame: Frame, argument: object, operands: list[Any]) -> object:
    return format(operands[0], operands[1]) if len(operands) == 2 else format(operands[0])


def make_function(frame: Frame, argument: object, operands: list[Any]) -> object:
    namespace = frame.function.vm_globals
    return Function(operands[0], namespace, get_builtins(namespace, frame.function.vm_builtins))


def set_function_attribute(frame: Frame, flag: int, operands: list[Any]) -> object:
    value = operands[0]
    function: Function = operands[1]
    if flag == CLOSURE:
        function.vm_closure = value
    elif flag == ANNOTATE:
        value.__qualname__ = f"{function.vm_qualname}.__annotate__"
        get_holder(function).__annotate__ = value
    elif function.vm_holder is not None:
        setattr(function, "__defaults__" if flag == DEFAULTS else "__kwdefaults__", value)
    elif flag == DEFAULTS:
        function.vm_defaults = value
    else:
        function.vm_keyword_defaults = value
    return function


def set_type_parameters(frame: Frame, argument: object, operands: list[Any]) -> object:
    operands[0].__type_params__ = operands[1]
    return operands[0]
