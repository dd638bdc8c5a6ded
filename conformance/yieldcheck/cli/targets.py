"""yieldcheck targets"""

import shutil
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from textwrap import fill, indent

from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.features import EXTRAS, FEATURES
from yieldcheck.model.trace import get_failure
from yieldcheck.report.text import printable, printable_line
from yieldcheck.sides.registry import NAMED_SIDES, open_side

_USUAL_COMMANDS = [
    *(f"python3.{minor}{build}" for minor in range(9, 16) for build in ("", "t")),
    "pypy3",
    "micropython",
    "micropython -X emit=native",
    "rustpython",
    "graalpy",
]


def run(arguments: Namespace) -> int:
    """Exits 2 if a target that was asked for by name cannot run."""
    found = [command for command in _USUAL_COMMANDS if shutil.which(command.split()[0])]
    with ThreadPoolExecutor(4) as pool:
        outcomes, names = [], arguments.targets or [*NAMED_SIDES, *found]
        describe = partial(_describe, timeout_scale=arguments.timeout_scale or 1.0)
        for runs, description in pool.map(describe, names):
            outcomes.append(runs)
            print(description)
    return 2 if arguments.targets and not all(outcomes) else 0


def _describe(name: str, timeout_scale: float) -> tuple[bool, str]:
    try:
        with open_side(name, timeout_scale) as side:
            info, features, traces = side.info, side.features, side.feature_traces
    except YieldcheckError as error:
        reason = indent(printable(str(error)), "    ")
        return False, f"{printable_line(name)}: not available\n{reason}"
    failures = {
        feature: failure
        for feature, trace in traces.items()
        if (failure := get_failure(trace)).startswith(("crash", "hang"))
    }
    lines = [printable_line(f"{name}: {info.label}, Python {info.language}")]
    for heading, names in (
        ("supports", features),
        ("unsupported", FEATURES.keys() - features - EXTRAS - failures.keys()),
        ("fails on", [f"{feature} ({failure})" for feature, failure in failures.items()]),
    ):
        if names:
            text = f"{heading}: {', '.join(sorted(names))}"
            lines.append(
                fill(
                    text,
                    100,
                    initial_indent="    ",
                    subsequent_indent="        ",
                    break_on_hyphens=False,
                )
            )
    return True, "\n".join(lines)
