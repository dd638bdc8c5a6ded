"""Hypothesis strategies for the cases that `yieldcheck fuzz` runs."""

from hypothesis import strategies as st

from yieldcheck.engines.decisions import draw_decisions as decisions
from yieldcheck.grammar.cases import grammar_for
from yieldcheck.model.case import Case
from yieldcheck.sides.pair import Pair

__all__ = ["cases", "decisions"]


def cases(pair: Pair) -> st.SearchStrategy[Case]:
    """Valid, terminating cases that use only what both sides of `pair` have."""
    return decisions().map(grammar_for(pair.features).case)
