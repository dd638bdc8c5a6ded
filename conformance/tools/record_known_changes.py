"""Records in corpus/known/version-changes.toml the digests of the written cases that changed.

    python conformance/tools/record_known_changes.py python3.9 python3.10 ... python3.15

Give one interpreter of each minor version. A case stays with the entry that `[results]` names for
it; to assign a new case, add the line `"topic/case" = "passes ENTRY-ID"` first.
"""

import sys
from itertools import pairwise

from yieldcheck import corpus
from yieldcheck.baseline.reading import read_baseline
from yieldcheck.baseline.schema import ResultLines
from yieldcheck.baseline.writing import Changes, update_baseline
from yieldcheck.sides.pair import Pair
from yieldcheck.verdict.stored import compute_digest

PATH = corpus.DATA / "known" / "version-changes.toml"


def main(commands: list[str]) -> int:
    baseline = read_baseline(PATH)
    versions = {entry.id: entry.changed_in for entry in baseline.divergence}
    recorded = baseline.select_results(versions)
    results: ResultLines = {name: set() for name in recorded}
    errors = []
    for older, newer in pairwise(commands):
        with Pair(older, newer) as pair:
            version = ".".join(map(str, pair.target.info.language_minor))
            written = [
                entry
                for entry in corpus.load(pair.features)
                if not entry.case.probed and entry.needs <= pair.features
            ]
            all_traces = pair.run([entry.case for entry in written])
        for entry, traces in zip(written, all_traces, strict=True):
            if traces[0] == traces[1]:
                continue
            entry_ids = recorded.get(entry.name, {}).values()
            if owner := next((each for each in entry_ids if versions[each] == version), None):
                results[entry.name] |= {
                    (compute_digest(entry.case, each), owner) for each in traces
                }
            else:
                errors.append(f"{entry.name} changed in {version}, and no entry owns it")
    if errors:
        print(*errors, sep="\n", file=sys.stderr)
        return 1
    update_baseline(PATH, Changes("cpython", results=results))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
