"""A differential conformance suite and fuzzer for Python's generators."""
