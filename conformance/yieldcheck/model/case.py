"""A case: the unit that both sides run."""

import re
from typing import NamedTuple

_DRIVER_START = re.compile(r"^(?!def |async def |class |import |from |lazy |@|[\s)])", re.MULTILINE)


class Case(NamedTuple):
    """A program and the driver that follows it. Cases that share a program compile it once."""

    program: str
    driver: str = ""
    probed: bool = True
    """Whether it calls the probe. Otherwise it is a plain script, judged by what it prints."""

    @property
    def source(self) -> str:
        return self.program + self.driver

    @classmethod
    def script(cls, source: str) -> Case:
        return cls(source, "", False)

    @classmethod
    def split(cls, source: str) -> Case:
        """The probed case whose program is the imports and definitions that open `source`."""
        start = _DRIVER_START.search(source)
        cut = start.start() if start else len(source)
        return cls(source[:cut], source[cut:])
