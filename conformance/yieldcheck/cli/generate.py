"""yieldcheck generate"""

from argparse import Namespace
from itertools import batched

from yieldcheck.campaign.settings import apply_settings
from yieldcheck.cli.output_directory import open_output_directory
from yieldcheck.engines.unit import get_drivers_per_program
from yieldcheck.grammar.cases import grammar_for
from yieldcheck.report.text import counted, printable_line
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.standalone import tracing_script

_BATCH_CASES = 1024
# At exit a finaliser may find its globals half gone, and each implementation differs in that.
_LAST_LINE = "record = len  # the trace ends here\n"


def run(arguments: Namespace) -> int:
    apply_settings(arguments)
    with Pair(arguments.oracle, arguments.target, arguments.timeout_scale) as pair:
        grammar, driver_count = grammar_for(pair.features), get_drivers_per_program(pair.builds)
    out, seed = arguments.out, arguments.seed
    with open_output_directory(out):
        for numbers in batched(range(arguments.cases), _BATCH_CASES, strict=False):
            cases = grammar.seeded(seed, numbers, driver_count)
            for number, case in zip(numbers, cases, strict=True):
                title = f"# yieldcheck case {number} of seed {seed}. It prints its trace.\n"
                script = title + tracing_script(case.source, pair.aspects) + _LAST_LINE
                (out / f"case_{number:06}.py").write_text(script, encoding="utf-8")
    print(f"Wrote {counted(arguments.cases, 'case')} to {printable_line(str(out))}")
    return 0
