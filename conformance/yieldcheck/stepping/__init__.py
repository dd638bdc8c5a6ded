"""Step-through recordings: what a script does, statement by statement, on each side."""

from yieldcheck.stepping.recording import record

__all__ = ["record"]
