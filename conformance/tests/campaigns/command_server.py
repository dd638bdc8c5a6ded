"""Runs `python -m yieldcheck` in forks of one process, as starting it is half of a short run.

It reads a request from each line of stdin, and prints that command's exit status.
"""

import gc
import json
import os
import pkgutil
import runpy
import sys
from importlib import import_module

from yieldcheck import cli
from yieldcheck.grammar.cases import get_grammar_digest
from yieldcheck.report import page
from yieldcheck.sides.bundle import get_definitions


def fill_caches():
    for module in pkgutil.iter_modules(cli.__path__):
        import_module(f"yieldcheck.cli.{module.name}")
    environment = page._get_environment()
    for name in environment.list_templates(["html"]):
        environment.get_template(name)
    get_definitions("harness")
    get_definitions("probe")
    get_grammar_digest()
    gc.freeze()


def run_request(request):
    os.chdir(request["directory"])
    os.environ.clear()
    os.environ.update(request["environment"])
    for descriptor, path in enumerate([os.devnull, *request["outputs"]]):
        with open(path, "w" if descriptor else "r") as file:
            os.dup2(file.fileno(), descriptor)
    sys.argv[1:] = request["arguments"]
    runpy.run_module("yieldcheck", run_name="__main__")


fill_caches()
while line := sys.stdin.readline():
    if not (child := os.fork()):
        run_request(json.loads(line))
        sys.exit()
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
