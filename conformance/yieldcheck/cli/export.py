"""yieldcheck export: the corpus as NAME.py and NAME.py.exp, for a test runner that is not ours."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import asdict
from itertools import batched
from textwrap import fill
from typing import NamedTuple

from yieldcheck import corpus
from yieldcheck.campaign.settings import apply_settings
from yieldcheck.cli.output_directory import open_output_directory
from yieldcheck.compare.scripts import describe_failure
from yieldcheck.corpus import Entry
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.features import CPYTHON_DETAILS, SAME_CPYTHON
from yieldcheck.model.trace import get_failure
from yieldcheck.report.text import counted, printable_line
from yieldcheck.sides.embedding import find_bound_globals
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.standalone import tracing_script

_FILE_CHARACTERS = 24_000  # of cases; a reader can take in such a file, and so can a small heap
_BATCH_CASES = 1500


class _TestFile(NamedTuple):
    name: str
    source: str
    entries: Sequence[Entry]


def run(arguments: Namespace) -> int:
    apply_settings(arguments)
    with ExitStack() as stack:
        pair = stack.enter_context(
            Pair(arguments.oracle, arguments.target, arguments.timeout_scale)
        )
        if arguments.target == "vm":  # the files are for another Python, with its own wording
            features = pair.features - {SAME_CPYTHON}
            pair = stack.enter_context(Pair.from_sides(pair.oracle, pair.target, features))
        entries = corpus.load(pair.features, arguments.corpus)
        stack.enter_context(open_output_directory(arguments.out))
        omitted = _find_omissions(pair, entries)
        tests = []
        for file in _make_files(pair, [entry for entry in entries if entry.name not in omitted]):
            result = pair.oracle.run_source(file.source)
            if result.ending:
                reason = f"the oracle fails: {describe_failure(result) or result.ending}"
                omitted |= {entry.name: reason for entry in file.entries}
                continue
            path = arguments.out / f"{file.name}.py"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(file.source, encoding="utf-8")
            path.with_name(f"{path.name}.exp").write_text(result.output, encoding="utf-8")
            tests.append(_describe_file(pair, file))
        if not tests:
            raise YieldcheckError(f"no case of the corpus runs on {pair.oracle.info.label}")
        manifest = {
            "format": 1,
            "oracle": asdict(pair.oracle.info),
            "features": sorted(pair.features),
            "tests": tests,
            "omitted": [{"name": name, "reason": reason} for name, reason in omitted.items()],
        }
        text = json.dumps(manifest, indent=1) + "\n"
        (arguments.out / "manifest.json").write_text(text, encoding="utf-8")
    print(
        f"Wrote {counted(len(entries) - len(omitted), 'case')} in {counted(len(tests), 'file')} "
        f"to {printable_line(str(arguments.out))}. Omitted: {len(omitted):,} (see manifest.json)"
    )
    return 0


def _find_omissions(pair: Pair, entries: Sequence[Entry]) -> dict[str, str]:
    """The reason for each case that gets no file. A bug of the oracle must not become expected."""
    omitted = {
        entry.name: f"it needs {', '.join(sorted(entry.needs - pair.features))}"
        for entry in entries
        if not entry.needs <= pair.features
    }
    probed = [entry for entry in entries if entry.case.probed and entry.name not in omitted]
    for batch in batched(probed, _BATCH_CASES, strict=False):
        cases = [entry.case for entry in batch]
        runs = zip(pair.oracle.run(cases), pair.reference.run_with_hazards(cases), strict=True)
        for entry, (trace, (reference_trace, hazards)) in zip(batch, runs, strict=True):
            last_event = trace.rpartition("\n")[2]
            if get_failure(trace) or last_event.startswith("uncaught "):
                omitted[entry.name] = f"the oracle fails: {last_event}"
            elif hazards and trace != reference_trace:
                omitted[entry.name] = f"the oracle may have a known bug: {', '.join(hazards)}"
    return omitted


def _make_files(pair: Pair, entries: Sequence[Entry]) -> Iterator[_TestFile]:
    """A written case is a file as it stands. Probed cases are grouped by how their names begin."""
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.case.probed:
            directory, _, name = entry.name.rpartition("/")
            prefix = "-".join(name.split("-")[:-1][:2]) or "cases"
            groups.setdefault(f"{directory}/{prefix}", []).append(entry)
        else:
            yield _TestFile(entry.name, entry.case.source, [entry])
    for name, group in groups.items():
        file_count = sum(len(entry.case.source) for entry in group) // _FILE_CHARACTERS + 1
        file_size = -(-len(group) // file_count)
        for number, members in enumerate(batched(group, file_size, strict=False), 1):
            suffix = f"-{number}" if file_count > 1 else ""
            yield _TestFile(name + suffix, _write_group(pair, members), members)


def _write_group(pair: Pair, entries: Sequence[Entry]) -> str:
    all_sources = "".join(entry.case.source for entry in entries)
    cleanup = ["global record", "KEPT[:] = []"]
    setup = ""
    if "module-gc" in pair.features and pair.features & {"finalisation", "destructors"}:
        setup = "import gc\ngc.disable()  # finalisers run only where a case collects\n"
        cleanup += ["for _ in range(3):", "    gc.collect()"]
    for call in "set_asyncgen_hooks(None, None)", "set_coroutine_origin_tracking_depth(0)":
        if call.partition("(")[0] in all_sources:
            cleanup.append(f"sys.{call}")
    pieces = [setup, "def end_case():\n", *(f"    {line}\n" for line in cleanup)]
    pieces.append("    record = print\n")
    for entry in entries:
        names = sorted(filter(str.isidentifier, find_bound_globals(entry.case.source)))
        released = "".join(f"{name} = " for name in names if name not in ("gc", "sys"))
        pieces += [
            f"\n\n{fill(entry.rule, 100, initial_indent='# ', subsequent_indent='# ')}\n",
            f"print({'== ' + entry.name!r})\n{entry.case.source}",
            f"record = len  # the case ends here\n{released}None\nend_case()\n",
        ]
    title = "# Cases of yieldcheck's corpus, after the helpers that print their traces.\n"
    return title + tracing_script("".join(pieces), pair.aspects)


def _describe_file(pair: Pair, file: _TestFile) -> dict[str, object]:
    first = file.entries[0]
    needs = {feature for entry in file.entries for feature in entry.needs}
    if first.case.probed:  # its helpers read the aspects, and its code may drop generators
        needs |= {feature for aspect in pair.aspects for feature in aspect.needs.split()}
        needs |= pair.features & {*CPYTHON_DETAILS, "finalisation"}
    return {
        "file": f"{file.name}.py",
        "topic": first.topic,
        "rule": first.rule if len(file.entries) == 1 else first.source or first.rule,
        "needs": sorted(needs),
        "cases": [{"name": entry.name, "rule": entry.rule} for entry in file.entries],
    }
