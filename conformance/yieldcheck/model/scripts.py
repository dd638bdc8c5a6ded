"""Reading a user's script as Python would."""

import re
from importlib.util import decode_source
from pathlib import Path

from yieldcheck.model import limits
from yieldcheck.model.errors import YieldcheckError

# PEP 263: a comment on the first line, or on the second if the first holds no code.
_DECLARED_ENCODING = re.compile(r"\A((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")


def read_script(path: Path) -> str:
    """The script's text, with \\n line ends. It means the same when saved again as UTF-8."""
    try:
        if path.exists() and not path.is_file():  # a pipe would be empty by the time a side read it
            raise YieldcheckError(f"cannot read {path}: it is not a regular file")
        with path.open("rb") as file:
            content = file.read(limits.SCRIPT_BYTES + 1)
    except OSError as error:
        raise YieldcheckError(f"cannot read {path}: {error.strerror}") from None
    if len(content) > limits.SCRIPT_BYTES:
        raise YieldcheckError(f"{path} is over the limit of {limits.SCRIPT_BYTES:,} bytes")
    try:
        text = decode_source(content)
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise YieldcheckError(f"cannot decode {path}: {error}") from None
    return _DECLARED_ENCODING.sub(r"\1utf-8", text)
