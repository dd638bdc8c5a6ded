"""yieldcheck fuzz"""

import os
import secrets
from argparse import Namespace
from contextlib import AbstractContextManager
from importlib.util import find_spec
from pathlib import Path

from yieldcheck.campaign.checkpoint import Checkpoint, Plan, read_checkpoint
from yieldcheck.campaign.expectations import read_users_baseline
from yieldcheck.campaign.fuzzing import Fuzzing
from yieldcheck.campaign.jobs import Jobs
from yieldcheck.campaign.local import open_local_jobs
from yieldcheck.campaign.settings import apply_settings
from yieldcheck.cli.options import format_command, get_side_names
from yieldcheck.engines.unit import validate_engine
from yieldcheck.grammar.cases import get_grammar_digest
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.run import Run
from yieldcheck.runs.directory import RunDirectory
from yieldcheck.runs.loading import load_run
from yieldcheck.verdict.run_sides import RunFacts

DEFAULT_SECONDS = 30.0

_REPEATED = """
    oracle target previous seed engine cases time shard baseline fuzz_corpus no_builtin_baseline
    timeout_scale
"""


def run(arguments: Namespace) -> int:
    if arguments.fuzz_corpus:
        arguments.fuzz_corpus = str(arguments.fuzz_corpus.absolute())
    plan = _resume_plan(arguments) if arguments.resume else _make_plan(arguments)
    if plan.fuzz_corpus and plan.engine == "random":
        raise YieldcheckError("--fuzz-corpus needs --engine atheris or --engine hypothesis")
    validate_engine(plan.engine, plan.fuzz_corpus)
    baseline = read_users_baseline(
        Path(plan.baseline) if plan.baseline else None, plan.update_baseline
    )
    with _open_jobs(arguments, plan) as jobs:
        facts = jobs.detect_facts()
        if arguments.resume:
            directory = RunDirectory.reopen(arguments.out)
        else:
            directory = RunDirectory.create(arguments.out, "fuzz")
        with directory:
            if arguments.resume:  # read again under the lock: a run may have been writing to it
                state, record = read_checkpoint(directory.path), _continue_run(directory, facts)
                state.plan = plan
            else:
                state = Checkpoint(plan, grammar=get_grammar_digest())
                record = Run("fuzz", facts.oracle.info, facts.target.info, "")
            record.seed, record.engine = plan.seed, plan.engine
            record.shard = "/".join(map(str, plan.shard)) if plan.shard != (1, 1) else ""
            record.repeat = format_command("fuzz", plan, _REPEATED)
            return Fuzzing(jobs, facts, directory, record, state, baseline).execute()


def _open_jobs(arguments: Namespace, plan: Plan) -> AbstractContextManager[Jobs]:
    if arguments.cluster is None:
        return open_local_jobs(arguments.jobs, get_side_names(plan))
    if not find_spec("distributed"):
        raise YieldcheckError("--cluster needs Dask: pip install 'yieldcheck[cluster]'")
    from yieldcheck.campaign.cluster.client import open_cluster_jobs

    return open_cluster_jobs(arguments.cluster, get_side_names(plan))


def _make_plan(arguments: Namespace) -> Plan:
    apply_settings(arguments)
    return Plan(
        oracle=arguments.oracle,
        target=arguments.target,
        seed=secrets.randbelow(10**9) if arguments.seed is None else arguments.seed,
        engine=arguments.engine,
        cases=arguments.cases,
        time=arguments.time or (None if arguments.cases else DEFAULT_SECONDS),
        shard=arguments.shard or (1, 1),
        baseline=arguments.baseline and str(arguments.baseline),
        fuzz_corpus=arguments.fuzz_corpus,
        previous=arguments.previous,
        update_baseline=arguments.update_baseline,
        no_builtin_baseline=arguments.no_builtin_baseline,
        timeout_scale=arguments.timeout_scale,
        working_directory=os.getcwd(),
    )


def _resume_plan(arguments: Namespace) -> Plan:
    """The run's own plan, in its own working directory. Its limits and its baseline may change."""
    if arguments.out is None:
        raise YieldcheckError("--resume needs --out DIR, the directory of the run to carry on")
    state = read_checkpoint(arguments.out)
    plan = state.plan
    if state.grammar != get_grammar_digest():
        raise YieldcheckError(
            f"the run in {arguments.out} was made with another grammar, so its seed now gives "
            "other cases and it cannot be resumed. `yieldcheck report` still opens it"
        )
    if arguments.cases and arguments.cases < state.next_case:
        raise YieldcheckError(
            f"the run in {arguments.out} is already {state.next_case:,} cases long, "
            "and --cases is the total"
        )
    for name in "oracle", "target", "previous", "seed", "engine", "shard":
        if getattr(arguments, name) not in (None, value := getattr(plan, name)):
            text = "/".join(map(str, value)) if name == "shard" else value
            option = f"no --{name}" if value is None else f"--{name} {text}"
            raise YieldcheckError(f"the run in {arguments.out} has {option}")
    if arguments.cases or arguments.time:
        plan.cases = arguments.cases
        plan.time = arguments.time and load_run(arguments.out).seconds + arguments.time
    if arguments.baseline:
        plan.baseline = str(arguments.baseline.absolute())
    plan.fuzz_corpus = arguments.fuzz_corpus or plan.fuzz_corpus
    plan.timeout_scale = arguments.timeout_scale or plan.timeout_scale
    plan.update_baseline |= arguments.update_baseline
    plan.no_builtin_baseline |= arguments.no_builtin_baseline
    if os.path.isdir(plan.working_directory) and not os.path.samefile(plan.working_directory, "."):
        arguments.out = arguments.out.absolute()
        os.chdir(plan.working_directory)
    arguments.baseline, arguments.previous = plan.baseline, plan.previous
    arguments.update_baseline = plan.update_baseline
    apply_settings(arguments)
    plan.baseline = arguments.baseline and str(arguments.baseline)
    return plan


def _continue_run(directory: RunDirectory, facts: RunFacts) -> Run:
    record = load_run(directory.path)
    earlier_sides = record.oracle, record.target, record.previous
    for earlier, now in zip(
        earlier_sides, (facts.oracle, facts.target, facts.previous), strict=True
    ):
        if earlier and now and earlier != now.info:
            raise YieldcheckError(
                f"the run in {directory.path} was of {earlier.label}, not {now.info.label}"
            )
    return record
