"""Which real bugs, listed in power_bugs.toml, one `yieldcheck fuzz` run rediscovers.

    python conformance/benchmarks/power.py BUILDS --out DIR [--engine E] [--only WORD ...]

micromamba installs the builds that the directory BUILDS lacks. The compilers are left out unless
--only names them; they are this environment's, and are compared with this interpreter. Each
pair's run directory stays under DIR, so that its reproducers can be read.
"""

import argparse
import re
import shlex
import subprocess
import tomllib
from pathlib import Path
from typing import Any

from power_run import run_fuzz

from yieldcheck.engines import ENGINE_NAMES
from yieldcheck.model.run import Finding
from yieldcheck.triage.header import strip_header

BUGS = Path(__file__).with_name("power_bugs.toml")
PROGRAMS = {"pypy3.9": "pypy3"}


def get_directory_name(spec: str) -> str:
    return re.sub(r"=(\*_)?", "-", spec)


def resolve_side(spec: str, builds: Path, pair: dict[str, Any]) -> str:
    """A conda-forge spec becomes a command. Anything else is a side's own name."""
    package, _, version = spec.partition("=")
    if not version:
        return spec
    prefix = builds.absolute() / get_directory_name(spec)
    program = prefix / "bin" / PROGRAMS.get(package, package)
    if not program.exists():
        install = ["micromamba", "create", "-qy", "-p", str(prefix), "-c", "conda-forge", spec]
        subprocess.run(install, check=True)
    return shlex.join(["env", *pair.get("environment", []), str(program), *pair.get("options", [])])


def matches_bug(finding: Finding, bug: dict[str, str]) -> bool:
    if "feature" in bug or finding.kind == "missing":
        return bug.get("feature") == finding.feature
    texts = {
        "source": strip_header(finding.source),
        "right": finding.oracle_output,
        "wrong": finding.target_output,
    }
    patterns = [(key, bug[key]) for key in texts if key in bug]
    return all(re.search(pattern, texts[key], re.DOTALL) for key, pattern in patterns)


def measure_pair(pair: dict[str, Any], options: argparse.Namespace) -> int:
    """Print which of the pair's bugs one run finds, and return how many."""
    specs = [pair["oracle"], pair["target"]]
    name = "_".join([*map(get_directory_name, specs), *pair.get("options", [])[-1:]])
    oracle, target = (resolve_side(spec, options.builds, pair) for spec in specs)
    arguments = ["--engine", options.engine, "--seed", options.seed, "--time", options.seconds]
    run, cpu_seconds = run_fuzz(
        oracle, target, options.out / name, "--no-builtin-baseline", *arguments
    )
    print(f"{name}: {run.cases:,} cases, {cpu_seconds:.0f} CPU s, {len(run.findings)} findings")
    found_count = 0
    for bug_name, bug in pair["bugs"].items():
        ids = [finding.id for finding in run.findings if matches_bug(finding, bug)]
        found_count += bool(ids)
        print(f"    {bug_name:36} {ids[0] if ids else 'MISSED'}", flush=True)
    return found_count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--engine", choices=ENGINE_NAMES, default="random")
    parser.add_argument("--only", action="append", help="pairs whose target has this in its name")
    parser.add_argument("--seconds", default="60", help="each run's --time")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    pairs = [
        pair
        for pair in tomllib.loads(BUGS.read_text())["pair"]
        if any(word in pair["target"] for word in options.only or ["="])
    ]
    found_count = sum(measure_pair(pair, options) for pair in pairs)
    print(f"{found_count} of {sum(len(pair['bugs']) for pair in pairs)}")


if __name__ == "__main__":
    main()
