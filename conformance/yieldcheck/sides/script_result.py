"""Running one script in a process of its own."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from yieldcheck.model import limits
from yieldcheck.sides.process import Process, Stopped, describe_status, get_signal

TRACEBACK = "Traceback (most recent call last):"
_EXCEPTION_LINE = re.compile(r"^(?:[\w<>]+\.)*([A-Za-z_]\w*)(?::|$)")
_EXCEPTION_NAME = re.compile(
    r"^(?:\w+\.)*(Exception|[A-Z]\w*(?:Error|Exception|Exit|Interrupt|Iteration))\b", re.MULTILINE
)
_GROUP_MARGIN = re.compile(r"^  [|+] ", re.MULTILINE)


class ScriptResult(NamedTuple):
    """How a script ran in a process of its own."""

    output: str
    ending: str
    """Empty, `exit status N`, or as a trace tells of a failure: `refused`, `crash ...`, `hang`."""
    errors: str = ""
    """What it wrote to stderr. Only `compare.scripts` compares it."""

    @property
    def text(self) -> str:
        """The output and the ending."""
        if not self.ending:
            return self.output
        separator = "\n" if self.output and not self.output.endswith("\n") else ""
        return f"{self.output}{separator}[{self.ending}]\n"


def run_command(
    command: Sequence[str], timeout: float, environment: Mapping[str, str] | None = None
) -> ScriptResult:
    """Run a script's command line within the limits."""
    with Process(command, environment=environment) as process:
        try:
            status = process.finish(timeout)
        except Stopped as stopped:
            # How much it printed before it was stopped depends on the machine's speed.
            return ScriptResult("", str(stopped), process.errors())
        output, errors = decode(process.unread), process.errors(limits.OUTPUT_BYTES)
    ending = ("crash " if get_signal(status) else "") + describe_status(status) if status else ""
    if status == 1 and TRACEBACK not in errors and TRACEBACK in output:  # some print it to stdout
        output, _, traceback = output.rpartition(TRACEBACK)
        errors = f"{errors}\n{TRACEBACK}{traceback}"
    return ScriptResult(output, ending, errors.strip())


def decode(output: bytes | bytearray) -> str:
    return output.decode(errors="backslashreplace")


def find_exception_name(errors: str) -> str:
    """The type of the exception that ended a script, from its stderr, or ""."""
    _, header, frames = _GROUP_MARGIN.sub("", errors).rpartition(TRACEBACK)
    lines = [line for line in frames.split("\n") if line[:1].strip()] if header else []
    if lines and (found := _EXCEPTION_LINE.match(lines[0])):
        name = found[1]
    else:
        name = "".join(_EXCEPTION_NAME.findall(errors)[-1:])
    # Implementations divide SyntaxError into subclasses as they please.
    return "SyntaxError" if name in ("IndentationError", "TabError") else name
