"""What needs the host interpreter itself: its frames, instructions, types and C API."""

import importlib.machinery
import importlib.util
import os

_spec = importlib.util.find_spec("yieldvm.rules")
COMPILED: bool = _spec is not None and isinstance(
    _spec.loader, importlib.machinery.ExtensionFileLoader
)
PACKAGE_PREFIX = os.path.dirname(os.path.dirname(__file__)) + os.sep
