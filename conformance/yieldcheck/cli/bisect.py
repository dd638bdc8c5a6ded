"""yieldcheck bisect"""

from argparse import Namespace
from itertools import pairwise
from pathlib import Path
from textwrap import indent

from yieldcheck.compare.masking import mask_result
from yieldcheck.compare.scripts import Uncomparable, describe_failure, require_deterministic
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.scripts import read_script
from yieldcheck.report.text import printable, printable_line
from yieldcheck.sides.registry import open_side
from yieldcheck.sides.side import ScriptResult


def run(arguments: Namespace) -> int:
    if len(arguments.targets) < 2:
        raise YieldcheckError("bisect needs --target at least twice, with the builds in order")
    read_script(arguments.file)
    timeout_scale = arguments.timeout_scale or 1.0
    builds = [_run_on(name, arguments.file, timeout_scale) for name in arguments.targets]
    behaviors = list(dict.fromkeys(mask_result(result) for _, result in builds))
    failures = [describe_failure(result) for _, result in builds]
    if len(behaviors) == 1 and all(failures):
        raise YieldcheckError(f"{arguments.file} fails on every build: {failures[0]}")
    for number, text in enumerate(behaviors, 1):
        print(f"Behaviour {number}:")
        for label, result in builds:
            if mask_result(result) == text:
                print(f"  {label}  {printable_line(describe_failure(result))}".rstrip())
        print(
            indent(printable(text).rstrip("\n") or "(prints nothing)", "    | ", lambda _: True),
            end="\n\n",
        )
    for (before, earlier), (after, later) in pairwise(builds):
        if mask_result(earlier) != mask_result(later):
            numbers = (behaviors.index(mask_result(result)) + 1 for result in (earlier, later))
            print(
                "Changes from behaviour {} to {}".format(*numbers), f"between {before} and {after}"
            )
    if len(behaviors) == 1:
        print("All builds behave alike.")
    return int(len(behaviors) > 1)


def _run_on(name: str, script: Path, timeout_scale: float) -> tuple[str, ScriptResult]:
    with open_side(name, timeout_scale) as side:
        result = side.run_file(script)
        try:
            require_deterministic(side, result, lambda side: side.run_file(script))
        except Uncomparable as reason:
            raise YieldcheckError(f"{script} was not compared, as {reason}") from None
        return printable_line(f"{side.info.label} [{name}]"), result
