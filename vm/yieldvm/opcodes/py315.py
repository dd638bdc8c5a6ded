"""The bytecode of CPython 3.15, where an iterator takes two stack slots."""

from yieldvm.bytecode.decoder import BlockDecoder, Lowering
from yieldvm.interpreter import handlers, imports
from yieldvm.opcodes import native, py314
from yieldvm.opcodes.lowerings import Apply, Custom


def _get_iter(decoder: BlockDecoder, is_for_yield_from: int) -> None:
    (native.get_yield_from_iter if is_for_yield_from else native.get_iter)(decoder, 0)


def _import_name(decoder: BlockDecoder, oparg: int) -> None:
    """The low bits of `oparg` force the import to be lazy or eager."""
    decoder.emit_apply(imports.import_name, (decoder.names[oparg >> 2], oparg & 3), 2, 1)


LOWERINGS: dict[str, Lowering] = py314.LOWERINGS | {
    "IMPORT_NAME": Custom(_import_name),
    "GET_ITER": Custom(_get_iter),
    "CLEANUP_THROW": Apply(handlers.end_thrown_delegation, 4, 3, restarts=True),
}
del LOWERINGS["GET_YIELD_FROM_ITER"]
