"""The quality of findings: titles, duplicates and the length of reproducers.

    python conformance/benchmarks/titles.py collect TARGET --seed N --out DIR
    python conformance/benchmarks/titles.py score DIR

`collect` triages fresh cases as a run does, and prints each finding. `score` reads
titles_labels.toml, in which a model has named each finding's cause and judged its title.
"""

import argparse
import statistics
import time
import tomllib
from pathlib import Path

import msgspec

from yieldcheck.grammar.cases import grammar_for
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.model.run import Finding
from yieldcheck.sides.pair import Pair
from yieldcheck.triage.catalog import Catalog
from yieldcheck.triage.diagnosis import diagnose
from yieldcheck.triage.header import strip_header
from yieldcheck.triage.merging import merge_findings
from yieldcheck.triage.signatures import sign_divergences

LABELS = Path(__file__).with_name("titles_labels.toml")
REDUCTIONS_PER_JOB = 12


def collect_findings(pair: Pair, seed: int, case_count: int, seconds: float) -> list[Finding]:
    cases = list(grammar_for(pair.features).seeded(seed, range(case_count)))
    divergences = [
        CaseDivergence(case, expected, actual)
        for case, (expected, actual) in zip(cases, pair.run(cases), strict=True)
        if expected != actual
    ]
    start_time = time.time()
    pending = list(zip(sign_divergences(pair, divergences), divergences, strict=True))
    print(f"{len(divergences)} divergences, signed in {time.time() - start_time:.1f} s")
    catalog, deadline, reduction_count = Catalog(), time.time() + seconds, 0
    while pending and time.time() < deadline:
        by_group = {signature.group: (signature, each) for signature, each in reversed(pending)}
        chosen = list(by_group.values())[-REDUCTIONS_PER_JOB:]
        known = list(catalog.findings.values())
        diagnoses = diagnose(pair, [each for _, each in chosen], deadline, known=known)
        reduction_count += len(chosen)
        for (signature, _), diagnosis in zip(chosen, diagnoses, strict=True):
            if diagnosis:
                catalog.findings[catalog.add(signature, diagnosis)].count += 1
        unexplained = []
        for item in pending:
            if item in chosen:
                continue
            if finding_id := catalog.match(item[0]):
                catalog.findings[finding_id].count += 1
            else:
                unexplained.append(item)
        pending = unexplained
    print(f"{reduction_count} reduced in {time.time() - start_time:.1f} s, {len(pending)} left")
    return merge_findings(catalog.findings.values())


def score_findings(directory: Path) -> None:
    labels = tomllib.loads(LABELS.read_text(encoding="utf-8"))
    print("| Target | Findings | Causes | Per cause | Right titles | Median lines | Longest |")
    print("|---|---|---|---|---|---|---|")
    all_rows = []
    for path in sorted(directory.glob("*.json")):
        rows = []
        for finding in msgspec.json.decode(path.read_bytes(), type=list[Finding]):
            label = labels.get(path.stem, {}).get(finding.id)
            if not label or label["title"] != finding.title:
                raise SystemExit(f"{LABELS.name} has no label for {path.stem}: {finding.title!r}")
            line_count = strip_header(finding.source).count("\n")
            rows.append(((path.stem, label["cause"]), label["is_right"], line_count))
        print_row(path.stem, rows)
        all_rows += rows
    print_row("All", all_rows)


def print_row(name: str, rows: list[tuple[tuple[str, str], bool, int]]) -> None:
    causes, verdicts, line_counts = zip(*rows, strict=True)
    print(
        f"| {name} | {len(rows)} | {len(set(causes))} | {len(rows) / len(set(causes)):.2f} "
        f"| {statistics.mean(verdicts):.0%} | {statistics.median(line_counts):g} "
        f"| {max(line_counts)} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    collect = commands.add_parser("collect")
    collect.add_argument("target")
    collect.add_argument("--oracle", default="cpython")
    collect.add_argument("--seed", type=int, required=True)
    collect.add_argument("--cases", type=int, default=400)
    collect.add_argument("--seconds", type=float, default=300)
    collect.add_argument("--out", type=Path, required=True)
    commands.add_parser("score").add_argument("directory", type=Path)
    arguments = parser.parse_args()
    if arguments.command == "score":
        score_findings(arguments.directory)
        return
    with Pair(arguments.oracle, arguments.target) as pair:
        findings = collect_findings(pair, arguments.seed, arguments.cases, arguments.seconds)
        path = arguments.out / f"{pair.target.info.implementation}.json"
    arguments.out.mkdir(parents=True, exist_ok=True)
    path.write_bytes(msgspec.json.encode(findings))
    for finding in findings:
        print(f"\n{finding.id} ({finding.count} cases): {finding.symptoms[0]}")
        print(finding.source, end="")


if __name__ == "__main__":
    main()
