"""The builder process: holds a compiler ready, and forks for each build so that none sees another.

A request is a line of JSON, and so is its reply.
"""

import gc
import json
import os
import shutil
import signal
import sys
from pathlib import Path
from typing import Any

from yieldcheck.model.errors import YieldcheckError
from yieldcheck.sides.compilers.causes import describe_crash
from yieldcheck.sides.compilers.compiler import Compiler, Refused, load_compiler
from yieldcheck.sides.compilers.toolchain import Toolchain
from yieldcheck.sides.process import describe_status


def serve(name: str, cache: str, scratch: str, *c_compiler: str) -> None:
    replies = os.fdopen(os.dup(1), "w")
    # Compilers report at length, and the replies carry all that matters.
    silence = os.open(os.devnull, os.O_WRONLY)
    os.dup2(silence, 1)
    work, outcome = Path(scratch, "work"), Path(scratch, "outcome.json")
    _enter_empty_directory(work)
    gc.disable()  # a fork is short-lived, and collecting takes a compiler a fifth of its time
    compiler, toolchain = load_compiler(name), Toolchain(c_compiler, Path(cache), Path(scratch))
    compiler.warm_up(toolchain)
    for request in sys.stdin:
        _enter_empty_directory(work)
        if not (child := os.fork()):
            status = 1
            try:
                os.dup2(silence, 2)
                outcome.write_text(json.dumps(_build(compiler, toolchain, **json.loads(request))))
                status = 0
            finally:
                os._exit(status)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        print(
            json.dumps(_describe_death(status)) if status else outcome.read_text(),
            file=replies,
            flush=True,
        )


def _describe_death(status: int) -> dict[str, Any]:
    if status in (-signal.SIGSEGV, -signal.SIGABRT):
        return {"built": False, "refused": {"": f"compiler crash ({describe_status(status)})"}}
    return {"broken": f"the build ended with {describe_status(status)}"}


def _enter_empty_directory(directory: Path) -> None:
    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir()
    os.chdir(directory)


def _build(
    compiler: Compiler, toolchain: Toolchain, sources: dict[str, str], library: str
) -> dict[str, Any]:
    try:
        try:
            return {"built": True, "refused": compiler.build(sources, toolchain, Path(library))}
        except Refused as refused:
            return {"built": False, "refused": refused.args[0]}
        except (Exception, SystemExit) as crash:
            return {"built": False, "refused": {"": describe_crash(crash)}}
    except Exception as failure:
        return {"broken": str(failure) or type(failure).__name__}


if __name__ == "__main__":
    try:
        serve(*sys.argv[1:])
    except YieldcheckError as error:
        sys.exit(str(error))
