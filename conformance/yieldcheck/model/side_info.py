"""Who a side is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SideInfo:
    name: str
    """As the user gave it: "cpython", "vm", "cython" or a command line."""
    version: str
    """The implementation's own version."""
    implementation: str
    """One of "cpython", "pypy", "micropython", "vm", "cython", "mypyc", "nuitka" and so on."""
    language: str
    """The version of Python that it implements."""
    build: str = ""
    """Such as "JIT", "free-threaded" or "debug". For the VM, "compiled" or "uncompiled"."""

    @property
    def label(self) -> str:
        return f"{self.implementation} {self.version}" + (f" ({self.build})" if self.build else "")

    @property
    def language_minor(self) -> tuple[int, int]:
        major, minor = self.language.split(".")[:2]
        return int(major), int(minor)
