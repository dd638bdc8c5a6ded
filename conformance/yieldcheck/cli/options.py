"""What the commands that run sides make of their options."""

import shlex
from typing import Any

from yieldcheck.verdict.run_sides import SideNames


def get_side_names(options: Any) -> SideNames:
    return SideNames(options.oracle, options.target, options.previous, options.timeout_scale)


def format_command(command: str, options: Any, names: str, *words: object) -> str:
    """The command line that repeats a run, with the options in `names` that are set."""
    parts = ["yieldcheck", command, *map(str, words)]
    for name in names.split():
        value, flag = getattr(options, name), f"--{name.replace('_', '-')}"
        match name, value:
            case (_, None | False) | ("timeout_scale", 1) | ("shard", (1, 1)):
                pass
            case _, True:
                parts.append(flag)
            case "shard", (index, count):
                parts += [flag, f"{index}/{count}"]
            case "pattern", _:
                parts += ["-k", value]
            case _, list():
                parts += [word for each in value for word in (flag, str(each))]
            case _:
                parts += [flag, f"{value:g}" if isinstance(value, float) else str(value)]
    return shlex.join(parts)
