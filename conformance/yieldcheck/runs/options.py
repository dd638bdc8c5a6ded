"""The options of a stored run."""

import shlex
from itertools import pairwise

from yieldcheck.model.errors import YieldcheckError


def parse_options(command: str) -> dict[str, str]:
    """Each `--option` of `Run.repeat`, with the word that follows it."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise YieldcheckError(f"`repeat` is not a shell command: {error}") from None
    return {option: value for option, value in pairwise(words) if option.startswith("--")}
