"""The file that YIELDVM_REPORT names: how far this run of the VM can be trusted.

It is rewritten at each change, so it is complete however the guest ends.
"""

import os
import sys
from types import CodeType
from typing import Any

from yieldvm.bytecode.program import CO_RESUMABLE
from yieldvm.host.audit import call_muted
from yieldvm.host.limits import DESCRIPTIONS, LIMIT_LOG
from yieldvm.host.vm_code import is_vm_code
from yieldvm.interpreter.builtins.table import REPLACEMENTS
from yieldvm.script.interception import is_library_file

_TOOL_NAME = "yieldvm"
_TOOL_IDS = (4, 3, 5, 2, 1, 0)  # those without a conventional use come first


def start_report() -> None:
    path = os.environ.pop("YIELDVM_REPORT", None)
    if path:
        _Report(os.path.abspath(path)).start()


class _Report:
    def __init__(self, path: str) -> None:
        import json  # only now, as most runs have no report

        self.path = path
        self.encode = json.dumps
        self.host_generators: list[str] = []
        self.tool: int | None = None

    def start(self) -> None:
        self.write()
        LIMIT_LOG.on_change = lambda: call_muted(self.write)
        self.monitor_host(None)
        for function in sys.monitoring.use_tool_id, sys.monitoring.get_tool:
            REPLACEMENTS[function] = self.vacate_tool_id

    def write(self) -> None:
        limits = [{"name": name, "description": DESCRIPTIONS[name]} for name in LIMIT_LOG.names]
        with open(self.path, "w", encoding="utf-8") as file:
            file.write(self.encode({"host_generators": self.host_generators, "limits": limits}))

    def monitor_host(self, reserved_tool: object) -> None:
        """Have the host report each code object that it starts to run, once."""
        monitoring = sys.monitoring
        free = [
            tool for tool in _TOOL_IDS if tool != reserved_tool and not monitoring.get_tool(tool)
        ]
        self.tool = free[0] if free else None
        if self.tool is not None:
            monitoring.use_tool_id(self.tool, _TOOL_NAME)
            monitoring.register_callback(self.tool, monitoring.events.PY_START, self.on_start)
            monitoring.set_events(self.tool, monitoring.events.PY_START)

    def vacate_tool_id(self, frame: object, builtin: Any, args: list[Any], kwargs: Any) -> object:
        """The guest may use any tool identifier, so the report's monitor moves out of its way."""
        if self.tool is not None and args and args[0] == self.tool:
            sys.monitoring.free_tool_id(self.tool)
            call_muted(self.monitor_host, self.tool)
        return builtin(*args, **kwargs)

    def on_start(self, code: CodeType, offset: int) -> object:
        is_generator = code.co_flags & CO_RESUMABLE
        if is_generator and not is_library_file(code.co_filename) and not is_vm_code(code):
            description = f"{code.co_qualname} ({code.co_filename}:{code.co_firstlineno})"
            if description not in self.host_generators:
                self.host_generators.append(description)
                call_muted(self.write)
        return sys.monitoring.DISABLE
