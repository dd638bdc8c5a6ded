"""The bytecode of CPython 3.14."""

import operator

from yieldvm.bytecode.decoder import BlockDecoder, Lowering
from yieldvm.generators import iterators
from yieldvm.host.code import borrow_instruction
from yieldvm.interpreter import handlers, imports, operations, variables
from yieldvm.opcodes import native
from yieldvm.opcodes.lowerings import (
    NAME,
    Apply,
    Borrow,
    Custom,
    Select,
    apply_function,
    emit_borrowed,
)


def _load_super_attr(decoder: BlockDecoder, oparg: int) -> None:
    argument = (decoder.names[oparg >> 2], oparg & 2 != 0)
    decoder.observe(decoder.emit_apply(operations.load_super_attribute, argument, 3, 1))
    decoder.top += oparg & 1


def _import_name(decoder: BlockDecoder, oparg: int) -> None:
    decoder.emit_apply(imports.import_name, (decoder.names[oparg], 0), 2, 1)


def _unpack_ex(decoder: BlockDecoder, oparg: int) -> None:
    emit_borrowed(decoder, oparg, 1, (oparg & 255) + 1 + (oparg >> 8), 0)


_NATIVE = {
    "NOP": native.skip,
    "NOT_TAKEN": native.skip,
    "RESUME": native.skip,
    "PUSH_NULL": native.push_null,
    "POP_TOP": native.pop_top,
    "COPY": native.copy,
    "SWAP": native.swap,
    "LOAD_CONST": native.load_const,
    "LOAD_SMALL_INT": native.load_small_int,
    "LOAD_COMMON_CONSTANT": native.load_common_constant,
    "LOAD_FAST": native.load_fast,
    "LOAD_FAST_BORROW": native.load_fast,
    "LOAD_FAST_CHECK": native.load_fast,
    "LOAD_FAST_AND_CLEAR": native.load_fast_and_clear,
    "LOAD_FAST_LOAD_FAST": native.load_fast_load_fast,
    "LOAD_FAST_BORROW_LOAD_FAST_BORROW": native.load_fast_load_fast,
    "STORE_FAST": native.store_fast,
    "STORE_FAST_LOAD_FAST": native.store_fast_load_fast,
    "STORE_FAST_STORE_FAST": native.store_fast_store_fast,
    "LOAD_DEREF": native.load_deref,
    "STORE_DEREF": native.store_deref,
    "LOAD_GLOBAL": native.load_global,
    "LOAD_NAME": native.load_name,
    "STORE_NAME": native.store_name,
    "LOAD_ATTR": native.load_attr,
    "STORE_ATTR": native.store_attr,
    "STORE_SUBSCR": native.store_subscr,
    "BINARY_OP": native.binary_op,
    "COMPARE_OP": native.compare_op,
    "IS_OP": native.is_op,
    "CONTAINS_OP": native.contains_op,
    "TO_BOOL": native.to_bool,
    "BUILD_TUPLE": native.build_tuple,
    "LIST_APPEND": native.list_append,
    "UNPACK_SEQUENCE": native.unpack_sequence,
    "CALL": native.call,
    "CALL_KW": native.call_kw,
    "CALL_FUNCTION_EX": native.call_function_ex,
    "RETURN_VALUE": native.return_value,
    "JUMP_FORWARD": native.jump_forward,
    "JUMP_BACKWARD": native.jump_backward,
    "JUMP_BACKWARD_NO_INTERRUPT": native.jump_backward,
    "POP_JUMP_IF_TRUE": native.jump_if_true,
    "POP_JUMP_IF_FALSE": native.jump_if_false,
    "POP_JUMP_IF_NONE": native.jump_if_none,
    "POP_JUMP_IF_NOT_NONE": native.jump_if_not_none,
    "GET_ITER": native.get_iter,
    "FOR_ITER": native.for_iter,
    "POP_ITER": native.pop_iter,
    "RETURN_GENERATOR": native.return_generator,
    "YIELD_VALUE": native.yield_value,
    "GET_YIELD_FROM_ITER": native.get_yield_from_iter,
    "GET_AWAITABLE": native.get_awaitable,
    "GET_ANEXT": native.get_anext,
    "SEND": native.send,
    "END_SEND": native.end_send,
    "PUSH_EXC_INFO": native.push_exc_info,
    "POP_EXCEPT": native.pop_except,
    "CHECK_EXC_MATCH": native.check_exc_match,
    "RERAISE": native.reraise,
}

LOWERINGS: dict[str, Lowering] = {
    **{opname: Custom(function) for opname, function in _NATIVE.items()},
    # Variables
    "DELETE_FAST": Apply(variables.delete_local, 0, 0),
    "STORE_GLOBAL": Apply(variables.store_global, 1, 0, given=NAME),
    "DELETE_GLOBAL": Apply(variables.delete_global, 0, 0, given=NAME),
    "DELETE_NAME": Apply(variables.delete_name, 0, 0, given=NAME),
    "MAKE_CELL": Apply(variables.make_cell, 0, 0),
    "COPY_FREE_VARS": Apply(variables.copy_free_variables, 0, 0),
    "DELETE_DEREF": Apply(variables.delete_cell, 0, 0),
    "LOAD_LOCALS": Apply(variables.load_locals),
    "LOAD_FROM_DICT_OR_DEREF": Apply(variables.load_from_mapping_or_cell, 1),
    "LOAD_FROM_DICT_OR_GLOBALS": Apply(variables.load_from_mapping_or_globals, 1, given=NAME),
    "SETUP_ANNOTATIONS": Apply(variables.set_up_annotations, 0, 0),
    "IMPORT_NAME": Custom(_import_name),
    "IMPORT_FROM": Apply(imports.import_from, peeks=1, given=NAME),
    # Attributes, items and operators
    "DELETE_ATTR": Apply(operations.delete_attribute, 1, 0, given=NAME),
    "LOAD_SUPER_ATTR": Custom(_load_super_attr),
    "DELETE_SUBSCR": apply_function(operator.delitem, 2, 0),
    "BINARY_SLICE": Apply(operations.load_slice, 3),
    "STORE_SLICE": Apply(operations.store_slice, 4, 0),
    "UNARY_NEGATIVE": apply_function(operator.neg, 1),
    "UNARY_INVERT": apply_function(operator.invert, 1),
    "UNARY_NOT": apply_function(operator.not_, 1),
    # Containers and strings
    "BUILD_LIST": Apply(operations.build_list, pops_each=1),
    "BUILD_SET": Apply(operations.build_set, pops_each=1),
    "BUILD_MAP": Apply(operations.build_map, pops_each=2),
    "BUILD_SLICE": Apply(operations.call_with_operands, pops_each=1, constant=slice),
    "BUILD_STRING": Apply(operations.build_string, pops_each=1),
    "CONVERT_VALUE": Apply(operations.convert_value, 1),
    "FORMAT_SIMPLE": Apply(operations.format_value, 1),
    "FORMAT_WITH_SPEC": Apply(operations.format_value, 2),
    "BUILD_INTERPOLATION": Custom(
        lambda decoder, oparg: emit_borrowed(decoder, oparg, 2 + (oparg & 1), 1, 0)
    ),
    "BUILD_TEMPLATE": Borrow(2),
    "SET_ADD": Apply(operations.add_to_set, 1, 0, peeks_each=1),
    "MAP_ADD": Apply(operations.add_to_map, 2, 0, peeks_each=1),
    "LIST_EXTEND": Borrow(1, 0, updates=True),
    "SET_UPDATE": Borrow(1, 0, updates=True),
    "DICT_UPDATE": Borrow(1, 0, updates=True),
    "DICT_MERGE": Borrow(1, 0, peeks=3, updates=True),  # its errors name the callee, further down
    "UNPACK_EX": Custom(_unpack_ex),
    # Pattern matching
    "GET_LEN": apply_function(len, 0, peeks=1),
    "MATCH_MAPPING": Borrow(0, peeks=1),
    "MATCH_SEQUENCE": Borrow(0, peeks=1),
    "MATCH_KEYS": Borrow(0, peeks=2),
    "MATCH_CLASS": Borrow(3),
    # Functions and classes
    "MAKE_FUNCTION": Apply(operations.make_function, 1),
    "SET_FUNCTION_ATTRIBUTE": Apply(operations.set_function_attribute, 2),
    "LOAD_BUILD_CLASS": Apply(variables.load_build_class),
    # Exceptions and `with`
    "RAISE_VARARGS": Apply(handlers.execute_raise, 0, 0, pops_each=1, ends=True),
    "CHECK_EG_MATCH": Apply(
        handlers.split_group,
        2,
        2,
        constant=borrow_instruction("CHECK_EG_MATCH", 0, 2, 2, ""),
        restarts=True,
    ),
    "LOAD_SPECIAL": Apply(operations.load_special, 1, 2),
    "WITH_EXCEPT_START": Apply(handlers.call_exit_with_error, peeks=5),
    # Generators and coroutines
    "GET_AITER": Apply(iterators.get_async_iterator, 1),
    "END_ASYNC_FOR": Apply(handlers.end_async_for, 2, 0, restarts=True),
    "CLEANUP_THROW": Apply(handlers.end_thrown_delegation, 3, 2, restarts=True),
    "CALL_INTRINSIC_1": Select(
        {
            1: Borrow(1),  # print an expression's value
            2: Apply(imports.import_star, 1),
            3: Apply(handlers.convert_stop_iteration, 1),
            4: Custom(native.skip),  # wrap an async generator's value; see `async_generator`
            5: apply_function(operator.pos, 1),
            6: apply_function(tuple, 1),
            **dict.fromkeys((7, 8, 9, 10), Borrow(1)),  # type parameters
            11: Apply(operations.make_type_alias, 1),
        }
    ),
    "CALL_INTRINSIC_2": Select(
        {
            **dict.fromkeys((1, 2, 3, 5), Borrow(2)),  # `except*`; bounds and defaults
            4: Apply(operations.set_type_parameters, 2),
        }
    ),
}
