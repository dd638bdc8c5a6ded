"""From divergences to findings: one for each root cause."""
