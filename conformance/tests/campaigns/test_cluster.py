"""--cluster, with a real Dask scheduler and workers on loopback."""

import json
import socket
from pathlib import Path

import psutil
import pytest

from yieldcheck.model import limits

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
HIDE_YIELDCHECK = """
import sys
class Finder:
    def find_spec(name, *_):
        if name == "yieldcheck":
            raise ModuleNotFoundError("No module named 'yieldcheck'", name=name)
sys.meta_path.insert(0, Finder)
"""


class Cluster:
    def __init__(self, processes, prelude=""):
        self._processes = processes
        self.scheduler = self._start("scheduler", "Scheduler at:", "--port", 0, prelude=prelude)
        self.address = self._log("scheduler").partition("Scheduler at:")[2].split()[0]

    def add_worker(self, name, prelude="", **options):
        arguments = [self.address, "--no-nanny", "--nthreads", 1]
        return self._start(name, "Registered to:", *arguments, prelude=prelude, **options)

    def _start(self, name, ready, *arguments, prelude="", **options):
        module = "dask_scheduler" if name == "scheduler" else "dask_worker"
        program = f"{prelude}\nfrom distributed.cli.{module} import main\nmain()"
        with Path(f"{name}.log").open("w") as log:
            process = self._processes.start(
                "-c", program, *arguments, *LOOPBACK, stdout=log, **options
            )
        self._processes.wait_until(lambda: ready in self._log(name) or process.poll() is not None)
        assert process.poll() is None, self._log(name)
        return process

    def fuzz(self, *words):
        return self._processes.start("-m", "yieldcheck", "fuzz", "--cluster", self.address, *words)

    @staticmethod
    def _log(name):
        return Path(f"{name}.log").read_text()


@pytest.fixture
def cluster(processes):
    return Cluster(processes)


def wait_for_end(process):
    output = process.communicate()[0]
    return process.returncode, output


@pytest.mark.slow
def test_findings_equal_a_local_runs_though_a_worker_is_killed(cli, cluster, processes, planted):
    doomed, survivor = cluster.add_worker("doomed"), cluster.add_worker("survivor")
    options = ["--target", planted("never-suspended"), "--seed", 2, "--cases", 801]
    process = cluster.fuzz(*options, "--out", "spread")
    processes.wait_until(lambda: Path("spread/summary.json").exists() or process.poll() is not None)
    cpu_times = psutil.Process(doomed.pid).cpu_times
    idle = cpu_times().user
    processes.wait_until(lambda: cpu_times().user > idle + 0.03)
    assert process.poll() is None
    doomed.kill()
    status, output = wait_for_end(process)
    assert status == 1, output
    summary = json.loads(Path("spread/summary.json").read_text())
    local = cli("fuzz", *options)
    assert (summary["cases"], summary["findings"]) == (
        local.summary["cases"],
        local.list_findings(),
    )
    processes.wait_until(lambda: not psutil.Process(survivor.pid).children())

    process = cluster.fuzz("--target", "cpython", "--time", 600, "--out", "orphan")
    processes.wait_until(lambda: Path("orphan/summary.json").exists() or process.poll() is not None)
    cluster.scheduler.kill()
    status, output = wait_for_end(process)
    assert status == 2
    assert "lost the Dask scheduler" in output
    assert "Traceback" not in output


def test_workers_that_differ_are_refused(cluster, planted, wrapper):
    wrapper(f'exec {planted("none")} "$@"', "python")
    wrapper(f'exec {planted("continue-breaks")} "$@"', "elsewhere/python")
    cluster.add_worker("other-target", cwd="elsewhere")
    cluster.add_worker(
        "other-source",
        "from yieldcheck.campaign.cluster import worker\n"
        "worker._compute_source_digest = lambda: 'old'",
    )
    status, output = wait_for_end(cluster.fuzz("--target", "./python"))
    assert (status, output.count("is refused")) == (2, 2)
    assert "is planted 1.0.0 (build" in output
    assert "is old, not source" in output

    cluster.add_worker("other-python", "import platform\nplatform.python_version = lambda: '3.0.1'")
    status, output = wait_for_end(cluster.fuzz("--target", "./python"))
    assert status == 2
    assert "is refused: its Python is CPython 3.0.1" in output
    assert not Path("reports").exists()


def test_a_scheduler_without_yieldcheck_is_named(processes):
    cluster = Cluster(processes, HIDE_YIELDCHECK)
    cluster.add_worker("worker")
    status, output = wait_for_end(cluster.fuzz("--target", "cpython", "--cases", 8))
    assert status == 2
    assert "cannot import yieldcheck" in output


def test_a_scheduler_that_cannot_be_reached_is_an_error(processes):
    program = (
        "import sys\nfrom yieldcheck.cli import main as cli\nfrom yieldcheck.model import limits\n"
        f"limits.CONNECT_SECONDS = {limits.CONNECT_SECONDS / 10}\nsys.exit(cli.main())"
    )
    with socket.socket() as reserved:  # ours, and not listening
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        process = processes.start("-c", program, "fuzz", "--target=cpython", "--cluster", address)
        status, output = wait_for_end(process)
    assert status == 2
    assert output.startswith(f"yieldcheck: cannot reach a Dask scheduler at {address}")
