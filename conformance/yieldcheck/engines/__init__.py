"""Engines: the sources of the grammar's bytes. Each module has `explore(pair, unit, compare)`."""

ENGINE_NAMES = ("random", "atheris", "hypothesis")
