"""A reference virtual machine for CPython's bytecode, with its own frames and generators."""

import importlib
import sys

# Importing the VM registers its parts with each other, so PYTHON_LAZY_IMPORTS must not defer it.
_set_lazy_imports = getattr(sys, "set_lazy_imports", lambda mode: None)
_lazy_import_mode = getattr(sys, "get_lazy_imports", lambda: None)()
_set_lazy_imports("normal")
try:
    from yieldvm.rules import RULES  # first, since it rejects an unsupported Python

    # isort: split
    import yieldvm.interpreter.loop  # the entry into the cycle of `interpreter` and `generators`

    # isort: split
    import yieldvm.introspection.frame_attributes  # noqa: F401
    from yieldvm import coverage, hazards
    from yieldvm.bytecode.decoder import install_lowerings
    from yieldvm.host import COMPILED
    from yieldvm.interpreter.entry import execute

    install_lowerings(importlib.import_module(f"yieldvm.opcodes.py3{RULES.minor}").LOWERINGS)
finally:
    _set_lazy_imports(_lazy_import_mode)

__all__ = ["COMPILED", "coverage", "execute", "hazards"]
