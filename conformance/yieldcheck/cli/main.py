"""The command line. It imports a command only once it is chosen, so that --help is quick."""

import argparse
import io
import math
import os
import re
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from yieldcheck.engines import ENGINE_NAMES
from yieldcheck.model.errors import YieldcheckError

_SIDE = 'cpython, vm, cython, mypyc, nuitka, or a command such as "micropython -X emit=native"'
_STATUSES = "exit status: 0 no new divergence, 1 a new one, 2 could not compare, 130 interrupted"


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _build_parser().parse_args(argv)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status: int = import_module(f"yieldcheck.cli.{arguments.command}").run(arguments)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
    except (YieldcheckError, OSError) as error:
        from yieldcheck.report.text import printable

        print(f"yieldcheck: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except Exception:  # status 1 would read as a divergence
        sys.excepthook(*sys.exc_info())
        print(
            "yieldcheck: this is a bug in yieldcheck, not in your implementation", file=sys.stderr
        )
        return 2
    return status


class _PrintVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # too slow for every start

        print(f"yieldcheck {version('yieldcheck')}")
        parser.exit()


def _build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="yieldcheck",
        description="Compare two Pythons' generators, coroutines and async generators.",
        epilog=f"example: yieldcheck fuzz --target micropython\n\n{_STATUSES}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        suggest_on_error=True,
    )
    parser.add_argument("--version", action=_PrintVersion, nargs=0, help="print the version")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add_command(name: str, summary: str, example: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=f"example: yieldcheck {name} {example}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            suggest_on_error=True,
        )

    fuzz = add_command("fuzz", "compare the sides on generated cases", "--target pypy3 --time 60")
    _add_sides(fuzz)
    fuzz.add_argument(
        "--seed", type=int, metavar="N", help="fixes the cases (default: a random one)"
    )
    fuzz.add_argument("--cases", type=_parse_count, metavar="N", help="run exactly N cases")
    fuzz.add_argument(
        "--time", type=_parse_positive, metavar="SECONDS", help="stop after this long (default: 30)"
    )
    fuzz.add_argument(
        "--engine", choices=ENGINE_NAMES, help="where cases come from (default: random)"
    )
    fuzz.add_argument(
        "--fuzz-corpus",
        type=Path,
        metavar="DIR",
        help="where atheris and hypothesis keep inputs (default: your cache directory)",
    )
    _add_run_options(fuzz)
    fuzz.add_argument("--resume", action="store_true", help="carry on the run in --out")
    fuzz.add_argument(
        "--shard", type=_parse_shard, metavar="I/N", help="run the I-th of N parts, from 1"
    )
    fuzz.add_argument("--cluster", metavar="ADDRESS", help="run on this Dask scheduler's workers")

    gate = add_command(
        "gate",
        "compare the sides on the conformance corpus",
        "--target ./python --baseline known.toml",
    )
    _add_sides(gate)
    _add_run_options(gate)
    gate.add_argument(
        "--corpus",
        type=Path,
        action="append",
        metavar="DIR",
        help="also run the scripts in this directory",
    )
    gate.add_argument(
        "-k", dest="pattern", metavar="PATTERN", help="run only the cases whose names hold this"
    )

    export = add_command(
        "export", "write the corpus as NAME.py and NAME.py.exp", "--target micropython --out tests"
    )
    _add_sides(export)
    export.add_argument("--out", type=Path, required=True, metavar="DIR")

    check = add_command(
        "check", "compare the sides on your own scripts", "repro.py --target micropython"
    )
    check.add_argument("files", type=Path, nargs="+", metavar="FILE")
    _add_sides(check)
    check.add_argument(
        "--steps", action="store_true", help="record the step view of scripts that agree too"
    )
    _add_out(check)

    generate = add_command(
        "generate", "write cases as standalone scripts", "--seed 1 --cases 100 --out cases"
    )
    generate.add_argument("--seed", type=int, required=True, metavar="N")
    generate.add_argument("--cases", type=_parse_count, required=True, metavar="N")
    generate.add_argument("--out", type=Path, required=True, metavar="DIR")
    _add_sides(generate)

    bisect = add_command(
        "bisect",
        "show where a script's behaviour changes",
        "repro.py --target python3.12 --target python3.13",
    )
    bisect.add_argument("file", type=Path, metavar="FILE")
    bisect.add_argument(
        "--target",
        dest="targets",
        action="append",
        required=True,
        metavar="T",
        help="a build; repeat it, in order",
    )
    _add_timeout_scale(bisect)

    report = add_command(
        "report", "merge shards, or set runs side by side", "shard1 shard2 --out merged"
    )
    report.add_argument("directories", type=Path, nargs="+", metavar="DIR")
    report.add_argument("--out", type=Path, required=True, metavar="DIR")

    targets = add_command(
        "targets", "list what is installed, and what each supports", "--target ./python"
    )
    targets.add_argument(
        "--target", dest="targets", action="append", metavar="T", help="describe only this"
    )
    _add_timeout_scale(targets)
    return parser


def _add_sides(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--oracle", metavar="T", help="the side taken as right (default: cpython)")
    parser.add_argument("--target", metavar="T", help=f"the side under test: {_SIDE} (default: vm)")
    _add_timeout_scale(parser)


def _add_timeout_scale(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--timeout-scale", type=_parse_positive, metavar="X", help="multiply every time limit by X"
    )


def _add_run_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--baseline", type=Path, metavar="FILE", help="a TOML file of known divergences"
    )
    parser.add_argument(
        "--update-baseline", action="store_true", help="make it list what this run finds"
    )
    parser.add_argument(
        "--previous", metavar="T", help="an earlier build: what it gets wrong too does not fail"
    )
    parser.add_argument(
        "--no-builtin-baseline",
        action="store_true",
        help="report CPython's own bugs and the changes between versions as new",
    )
    parser.add_argument(
        "--jobs", type=_parse_count, metavar="N", help="processes (default: all cores)"
    )
    _add_out(parser)


def _add_out(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help="the run directory (default: a new one under reports/)",
    )


def _parse_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not an integer above 0")
    return int(text)


def _parse_positive(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")


def _parse_shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)/(\d+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(f"{text!r} is not I/N with I from 1 to N, such as 2/4")
    return int(match[1]), int(match[2])
