import shlex
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from yieldcheck.sides.pair import Pair
from yieldcheck.sides.registry import open_side


@pytest.fixture(scope="package")
def cpython():
    with open_side("cpython") as side:
        yield side


@pytest.fixture(scope="package")
def open_faulty_pair(cpython):
    """CPython against faulty_python.py with a fault, which is the target unless told otherwise."""
    script = Path(__file__).with_name("faulty_python.py")
    with ExitStack() as stack:

        @cache
        def open_pair(fault, is_oracle_faulty=False):
            command = shlex.join([sys.executable, "-S", "-W", "ignore", str(script), fault])
            faulty = stack.enter_context(open_side(command))
            sides = (faulty, cpython) if is_oracle_faulty else (cpython, faulty)
            return stack.enter_context(Pair.from_sides(*sides, cpython.features))

        yield open_pair
