"""yieldcheck check"""

from argparse import Namespace

from yieldcheck.campaign.checking import Checking
from yieldcheck.campaign.local import open_local_jobs
from yieldcheck.campaign.settings import apply_settings
from yieldcheck.cli.options import format_command, get_side_names
from yieldcheck.model.run import Run
from yieldcheck.model.scripts import read_script
from yieldcheck.runs.directory import RunDirectory


def run(arguments: Namespace) -> int:
    apply_settings(arguments)
    arguments.previous = None
    scripts = {path: read_script(path) for path in arguments.files}
    repeat = format_command("check", arguments, "oracle target timeout_scale", *scripts)
    with open_local_jobs(min(arguments.jobs, len(scripts)), get_side_names(arguments)) as jobs:
        facts = jobs.detect_facts()
        with RunDirectory.create(arguments.out, "check") as directory:
            record = Run("check", facts.oracle.info, facts.target.info, repeat)
            return Checking(jobs, facts, directory, record, scripts, arguments.steps).execute()
