"""The first script that a command runs. It tells who the side is, and how slow."""

import hashlib
import re
import time
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from yieldcheck.model import limits
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.side_info import SideInfo
from yieldcheck.sides.process import Process, Stopped, describe_status
from yieldcheck.sides.script_result import decode

_BEGIN, _END = "@yieldcheck:identity@", "@yieldcheck:end@"
_QUESTIONS = {
    "implementation": "sys.implementation.name",
    "vm": "'yieldvm' in sys.modules",
    "version": "list(sys.implementation.version)[:3]",
    "language": "[sys.version_info[0], sys.version_info[1]] + list(sys.version_info)[2:3]",
    "banner": "str(sys.version).replace('\\n', ' ')",
    "JIT": "sys._jit.is_enabled()",
    "free-threaded": "'t' in sys.abiflags",
    "debug": "hasattr(sys, 'gettotalrefcount')",
    "live-globals": "globals().update({'name': True}) or name",
}
_TRY = "try:\n    {}\nexcept Exception:\n    pass\n"
_SCRIPT = (
    f"print({_BEGIN!r})\n"
    + _TRY.format("import sys")
    + "".join(_TRY.format(f"print('@{key}', {value})") for key, value in _QUESTIONS.items())
    + "print('@loop')\n"
    + _TRY.format("sys.stdout.flush()")
    + "def add(a, b):\n    return a + b\nfor index in range(5000):\n    add(index, 1)\n"
    + f"print({_END[:1]!r} + {_END[1:]!r})\n"  # in pieces, or `cat` would pass for a Python
    + _TRY.format("sys.stdout.flush()")
)
_USUAL_LOOP_SECONDS = 0.05  # some 200 times CPython's, so that a busy machine seldom exceeds it
_MAX_SLOWDOWN = 50


class Identity(NamedTuple):
    info: SideInfo
    has_live_globals: bool
    start_seconds: float
    slowdown: float
    output_around: tuple[str, str]
    """What the command prints before and after any script."""
    errors: str
    """What it writes to stderr for any script."""


def identify(name: str, command: Sequence[str], scratch: Path, timeout_scale: float) -> Identity:
    script = scratch / "identity.py"
    script.write_text(_SCRIPT, encoding="utf-8")
    timeout, start_time = limits.START_SECONDS * max(1, timeout_scale), time.monotonic()
    with Process([*command, str(script)]) as process:
        process.close_input()
        output = b""
        try:
            output = process.read_until(b"@loop", timeout)
            loop_time = time.monotonic()
            output += process.read_until(_END.encode(), timeout)
            loop_seconds = time.monotonic() - loop_time
            if status := process.finish(timeout):
                raise Stopped(describe_status(status))
        except Stopped as stopped:
            cause = str(stopped).removeprefix("crash ")
            cause = {
                "hang": f"no answer within {timeout:g} seconds",
                "exit status 0": "it exits without printing what the script prints",
            }.get(cause, cause)
            said = process.errors() or decode((output + process.unread)[-400:])
            raise make_run_error(
                f"{name} does not run a script as Python does ({cause})", said, _SCRIPT
            ) from None
        after, errors = decode(process.unread).partition("\n")[2], process.errors()
    before, _, text = decode(output).partition(_BEGIN)
    answers = dict(re.findall(r"^@([\w-]+) (.*?)\r?$", text, re.MULTILINE))
    return Identity(
        _make_info(name, answers),
        answers.get("live-globals") == "True",
        time.monotonic() - start_time,
        min(_MAX_SLOWDOWN, max(1.0, loop_seconds / _USUAL_LOOP_SECONDS)),
        (before, after),
        errors,
    )


def _make_info(name: str, answers: dict[str, str]) -> SideInfo:
    # Without `sys.version_info`, a side is held to the first Python that has `yield from`.
    numbers = re.findall(r"\d+", answers.get("language", ""))
    language = ".".join([*numbers, "0"][:3]) if len(numbers) > 1 else "3.3.0"
    version = ".".join(re.findall(r"\d+", answers.get("version", ""))) or language
    bracketed = re.findall(r"\[([A-Za-z]+)\]", answers.get("banner", ""))
    implementation = answers.get("implementation") or "".join(bracketed[:1]) or "unknown"
    if answers.get("vm") == "True":
        implementation = "vm"
    build = [key for key in ("free-threaded", "JIT", "debug") if answers.get(key) == "True"]
    return SideInfo(name, version, implementation.lower(), language, ", ".join(build))


def make_run_error(problem: str, said: str, script: str) -> YieldcheckError:
    """The error for a side that cannot run `script`, which is saved for the user if it is long."""
    from platformdirs import user_cache_path

    message = problem + (f". It said:\n{indent(said.strip(), '    ')}" if said.strip() else "")
    digest = hashlib.sha256(script.encode()).hexdigest()[:12]
    path = user_cache_path("yieldcheck") / "failed" / f"{digest}.py"
    try:
        if script.count("\n") > 12:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(script, encoding="utf-8")
            return YieldcheckError(f"{message}\nThe script that failed is saved as {path}")
    except OSError:
        pass
    return YieldcheckError(f"{message}\nThe script that failed:\n{indent(script.rstrip(), '    ')}")
