"""Passes: each offers edits that make a case simpler, the largest first.

Simpler means fewer statements, then fewer expressions, then canonical choices. No edit may make a
case endless or drop a `keep`. A new pass is one function and one row here.
"""

from collections.abc import Callable, Iterator, Sequence

from yieldcheck.reduce import canonicalize, cutting, inlining, synchronous
from yieldcheck.reduce.edits import Edit, Source

type Pass = Callable[[Source], Iterator[Edit]]

COARSE_CUTTING: Sequence[Pass] = (
    canonicalize.canonicalize_generators,
    cutting.collapse_nesting,
    cutting.delete_statements,
    cutting.unwrap_blocks,
    cutting.delete_clauses,
)
CUTTING: Sequence[Pass] = (
    *COARSE_CUTTING,
    cutting.delete_unused_parameters,
    cutting.simplify_statements,
    cutting.delete_elements,
    cutting.simplify_expressions,
    cutting.merge_names,
)
RETRIED: Sequence[Pass] = (
    cutting.delete_statements,
    cutting.unwrap_blocks,
    cutting.delete_elements,
    cutting.simplify_expressions,
    cutting.simplify_statements,
    canonicalize.canonicalize_operations,
)
"""Those whose failed edits often work once something else has gone."""
ALL: Sequence[Pass] = (
    inlining.hoist_bodies,
    synchronous.convert_to_generators,
    inlining.extract_functions,
    canonicalize.canonicalize_delegates,
    canonicalize.convert_to_steps,
    canonicalize.canonicalize_operations,
    canonicalize.canonicalize_exceptions,
    canonicalize.canonicalize_statements,
    inlining.inline_calls,
    inlining.hoist_observations,
    canonicalize.delete_yield_and_step,
    *CUTTING,
)
