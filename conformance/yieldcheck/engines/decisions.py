"""The Hypothesis strategy for the grammar's bytes. Stored examples depend on its shape."""

from hypothesis import strategies as st

from yieldcheck.grammar.cases import INPUT_BYTES

# A draw for each decision is slow, and one draw for all shrinks a byte at a time.
_BLOCK_BYTES = 16


def draw_decisions() -> st.SearchStrategy[bytes]:
    """The bytes that the grammar makes a case from. They shrink to zeros, the simplest case."""
    block = st.binary(min_size=_BLOCK_BYTES, max_size=_BLOCK_BYTES)
    return st.tuples(*[block] * (INPUT_BYTES // _BLOCK_BYTES)).map(b"".join)
