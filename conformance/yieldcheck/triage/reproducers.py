"""From a reduced case to a short plain script that shows the same difference."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from yieldcheck.compare.differences import ADDRESS, FLOW, NOTHING, RUNS
from yieldcheck.model.aspects import ASPECTS
from yieldcheck.model.case import Case
from yieldcheck.model.trace import FAILURES, Trace, get_failure
from yieldcheck.reduce import cutting, passes
from yieldcheck.reduce.edits import Source
from yieldcheck.reduce.passes import Pass
from yieldcheck.reduce.reducer import Reducer, is_parsable
from yieldcheck.reduce.renaming import normalize_names
from yieldcheck.reduce.scheduler import Search, request_traces
from yieldcheck.sides.embedding import needs_own_process
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.standalone import with_helpers
from yieldcheck.triage import tidying
from yieldcheck.triage.header import BLANK_HEADER, find_first_differing_line
from yieldcheck.triage.lowering import lower_case
from yieldcheck.triage.reduction import EDIT_ERRORS, Candidate

_BATCH_SIZE = 30
SHORT_LINE_COUNT = 12  # no build, nor a process for each edit, is spent on a script this short
_POSITION_ASPECTS = ("f_lineno", "traceback")  # deleting a line changes what these print
_CLEANING = (tidying.remove_scaffolding, cutting.delete_unused_parameters)
_PRINT_TIDYING = (tidying.remove_prints, tidying.inline_variables)
_TIDYING = (
    *_CLEANING,
    cutting.delete_statements,
    *_PRINT_TIDYING,
    cutting.unwrap_blocks,
    cutting.delete_clauses,
)


class Script(NamedTuple):
    text: str
    interprets_driver: bool = False
    """Whether a compiler must be kept from compiling the driver, as it is in a probed case."""
    uses_probe: bool = True
    """Whether the probe's definitions that `text` uses must be added."""

    @property
    def body(self) -> str:
        """All of the reproducer but its header."""
        helpers = with_helpers(self.text).removesuffix(self.text) if self.uses_probe else ""
        if not self.interprets_driver:
            return helpers + self.text
        program, driver, _ = Case.split(self.text)
        return f"{helpers}{program}exec(r'''\n{driver}''', globals())\n"

    @property
    def case(self) -> Case:
        return Case.script(BLANK_HEADER + self.body)


class ScriptWriter:
    """Tries scripts in shared batches, which is far quicker than in a process each."""

    def __init__(self, pair: Pair, candidate: Candidate, has_time: Callable[[], bool]) -> None:
        self._pair = pair
        self._candidate = candidate
        self._has_time = has_time
        self.traces: dict[Script, tuple[Trace, Trace]] = {}

    def write_scripts(self) -> Search[list[Script]]:
        """Scripts that most likely differ when run alone too, the best first."""
        case, difference = self._candidate.case, self._candidate.difference
        if not case.probed or not is_parsable(case.source):
            return [] if case.probed else [Script(case.source, uses_probe=False)]
        source = normalize_names(Source(case.source))
        if NOTHING in (difference.expected, difference.actual):
            source += 'log("end")\n'  # or a finaliser that is only late would print the same
        forms = lower_case(source, difference)
        first = Script(next(forms))
        # The first form nearly always serves, and builds are slow.
        tidy = yield from self._tidy_on_oracle(first, _CLEANING, 0)
        terse = yield from self._tidy_on_oracle(
            tidy, _PRINT_TIDYING, 1 + source.endswith('"end")\n')
        )
        yield from self._run([terse, tidy, first])
        script = next((each for each in (tidy, first) if self._is_faithful(each)), None)
        if script and self._get_differing_lines(terse) == self._get_differing_lines(script):
            script = terse
        if not script:
            script = yield from self._find_other_form(source, first, forms)
        if not script:
            return []
        return list(dict.fromkeys([(yield from self._shorten(script)), script]))

    def _find_other_form(
        self, source: str, first: Script, forms: Iterable[str]
    ) -> Search[Script | None]:
        """Any plain script that differs is better than the probe, even if it differs elsewhere."""
        difference = self._candidate.difference
        texts = list(dict.fromkeys([first.text, *forms]))[1:]
        if difference.aspect in FAILURES:
            # Reading an attribute may be what fails: most likely the one after the last recorded.
            names = [aspect.name for aspect in self._pair.aspects]
            *events, _ = self._candidate.target_trace.split("\n")
            last_name = events[-1].partition(" ")[0] if events else ""
            start = names.index(last_name) + 1 if last_name in names else 0
            readings = [
                next(lower_case(source, difference._replace(aspect=name)))
                for name in names[start:] + names[:start]
            ]
            texts = list(dict.fromkeys([first.text, *readings[:2], *texts, *readings]))[1:]
        scripts = [Script(first.text, interprets_driver=True)] * self._pair.builds
        scripts[:0] = map(Script, texts[:2])
        for batch in scripts, list(map(Script, texts[2:])):
            yield from self._run(batch)
            if script := next(filter(self._is_faithful, batch), None):
                return script
            if not self._has_time():
                break
        return next((each for each in self.traces if self._differs(each)), None)

    def _run(self, scripts: list[Script]) -> Search[None]:
        cases = [script.case for script in scripts]
        expected = yield from request_traces(self._pair.oracle, cases)
        actual = yield from self._run_on_target(cases)
        self.traces.update(zip(scripts, zip(expected, actual, strict=True), strict=True))

    def _run_on_target(self, cases: list[Case]) -> Search[list[Trace]]:
        """A plain script may exit, so a panic's exit status reads as SystemExit in its trace."""
        traces = yield from request_traces(self._pair.target, cases)
        failure = get_failure(self._candidate.target_trace)
        if failure.startswith("crash exit status"):
            return [
                trace if "Traceback" in trace else trace.replace("uncaught SystemExit", failure)
                for trace in traces
            ]
        return traces

    def _tidy_on_oracle(
        self, script: Script, chosen: Sequence[Pass], kept_line_count: int
    ) -> Search[Script]:
        """Edit it while the oracle prints the same last `kept_line_count` lines (0 for all)."""
        if get_failure(self._candidate.oracle_trace):
            return script
        is_short = script.text.count("\n") <= 3 * SHORT_LINE_COUNT
        (expected,) = yield from request_traces(self._pair.oracle, [script.case])

        def test(texts: list[str]) -> Search[list[bool]]:
            cases = [Script(text).case for text in texts]
            traces = yield from request_traces(self._pair.oracle, cases)
            kept_lines = expected.split("\n")[-kept_line_count:]
            return [trace.split("\n")[-kept_line_count:] == kept_lines for trace in traces]

        reducer = Reducer(test, _BATCH_SIZE, lambda: is_short or self._has_time())
        return Script((yield from reducer.reduce(script.text, chosen)))

    def _shorten(self, script: Script) -> Search[Script]:
        """Edit the script while the first lines that differ stay the same."""
        is_short = script.text.count("\n") <= SHORT_LINE_COUNT
        is_costly = self._pair.builds or needs_own_process(script.case)
        if (is_short and is_costly) or self._candidate.difference.aspect == "hang":
            return script
        expected_lines = self._get_differing_lines(script)
        original_trace = self.traces[script][0]
        if not expected_lines:
            return script

        def is_viable(trace: Trace) -> bool:
            if self._candidate.difference.aspect in FAILURES:  # it must still print its way there
                return trace.split("\n")[-1] == original_trace.split("\n")[-1]
            lines = map(self._normalize_line, trace.split("\n"))
            if expected_lines[0] and expected_lines[0] not in lines:
                return False
            new_errors = [each for each in EDIT_ERRORS if each not in original_trace]
            return not get_failure(trace) and not any(each in trace for each in new_errors)

        def test(texts: list[str]) -> Search[list[bool]]:
            scripts = [script._replace(text=text) for text in texts]
            traces = yield from request_traces(self._pair.oracle, [each.case for each in scripts])
            viable = {
                each: trace for each, trace in zip(scripts, traces, strict=True) if is_viable(trace)
            }
            traces = yield from self._run_on_target([each.case for each in viable])
            self.traces.update(zip(viable, zip(viable.values(), traces, strict=True), strict=True))
            return [
                each in viable and self._get_differing_lines(each) == expected_lines
                for each in scripts
            ]

        reducer = Reducer(test, _BATCH_SIZE, self._has_time)
        return script._replace(
            text=(yield from reducer.reduce(script.text, _TIDYING, passes.RETRIED))
        )

    def _get_differing_lines(self, script: Script) -> list[str]:
        expected, actual = self.traces[script]
        aspect = self._candidate.difference.aspect
        if aspect in FAILURES or expected == actual:
            return [get_failure(expected), get_failure(actual)] if expected != actual else []
        lines = _get_lines_at_difference(expected, actual)
        if lines[1].startswith("uncaught ") and lines[0] == "output end":
            lines[0] = ""
        return list(map(self._normalize_line, lines))

    def _normalize_line(self, line: str) -> str:
        if self._candidate.difference.aspect in _POSITION_ASPECTS:
            return line.translate(dict.fromkeys(b"0123456789"))
        # An exception need not be caught if only the target raises it.
        return line.replace("uncaught ", "output ").partition("(")[0]

    def _differs(self, script: Script) -> bool:
        """And not only over how values are printed, such as an exception's trailing comma."""
        expected, actual = (trace.replace(",)", ")") for trace in self.traces[script])
        return expected != actual and not ADDRESS.search(expected + actual)

    def _is_faithful(self, script: Script) -> bool:
        """Whether the outputs part where the traces did."""
        difference = self._candidate.difference
        expected, actual = (trace.replace(",)", ")") for trace in self.traces[script])
        if not self._differs(script):
            return False
        if difference.aspect in FAILURES:
            failing = expected if difference.actual == RUNS else actual
            return get_failure(failing).startswith(difference.aspect)
        if get_failure(expected) or get_failure(actual) or "uncaught " in expected:
            return False
        if difference.aspect == FLOW:
            earlier = self._candidate.oracle_trace.split("\n")[: difference.event_index]
            flow_count = sum(event.partition(" ")[0] not in ASPECTS for event in earlier)
            return find_first_differing_line(expected, actual) == flow_count
        prefix = f"output {difference.aspect} "
        return any(line.startswith(prefix) for line in _get_lines_at_difference(expected, actual))


def _get_lines_at_difference(expected: Trace, actual: Trace) -> list[str]:
    index = find_first_differing_line(expected, actual)
    return ["".join(trace.split("\n")[index : index + 1]) for trace in (expected, actual)]
