"""From a compiler's complaint to its cause: one short string, whatever the program."""

import keyword
import re
import traceback

from yieldcheck.model.errors import YieldcheckError

_QUOTED = re.compile(r"""(['"`])([^'"`]*)\1""")
_NAME_AT_END = re.compile(r": [\w.]+$")
_POSITION = re.compile(r"\S*(\d|\.py\b)\S*|(?<!\S)/\S+")  # a line number or a path
_LONGEST = 120


def normalize_cause(message: str) -> str:
    """The message's first line without the program's names, paths and numbers."""
    line = message.strip().partition("\n")[0]
    line = _QUOTED.sub(lambda quoted: quoted[0] if _is_syntax(quoted[2]) else "_", line)
    line = _POSITION.sub("_", _NAME_AT_END.sub("", line))
    return " ".join(line.split())[:_LONGEST]


def _is_syntax(text: str) -> bool:
    return all(keyword.iskeyword(word) for word in re.findall(r"\w+", text))


def describe_crash(error: BaseException) -> str:
    """Name a crash by the exception and the function of the compiler that raised it."""
    while isinstance(error, SystemExit) and error.__context__:  # it reported the crash and left
        error = error.__context__
    if isinstance(error, OSError | MemoryError | ImportError | YieldcheckError):
        raise error  # the machine or the installation is at fault, not the program
    if isinstance(error, RecursionError):  # where the limit is met is an accident
        return "compiler crash (RecursionError)"
    frames = traceback.extract_tb(error.__traceback__)
    location = f" in {frames[-1].name.rpartition('.')[2]}" if frames else ""
    return f"compiler crash ({type(error).__name__}{location})"
