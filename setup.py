"""Builds the packages, compiling the hot modules with mypyc unless YIELDCHECK_COMPILE=0."""

import os
import platform
import re
import sys
import sysconfig
import tomllib
from pathlib import Path

from setuptools import Extension, find_packages, setup

# These need host frames or bytecode of their own, or run only once.
UNCOMPILED_VM_MODULES = [
    "**/__init__.py",
    "__main__.py",
    "host/capi.py",
    "host/code.py",
    "host/emulation.py",
    "host/frames.py",
    "opcodes/py3*.py",
    "script/command.py",
    "script/report.py",
]
# The build has none of our dependencies, and only the compiled modules' types matter to it.
MYPY_FLAGS = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
# Without these gcc calls a module's own functions through the dynamic linker, and inlines none.
C_FLAGS = ["-fno-semantic-interposition", "-fvisibility=hidden", "-fno-plt"]
C_FLAGS += ["-fno-tree-vectorize"]  # it merges stores of adjacent fields, which delays their loads
# The steps of the loop and of a resume. gcc's options cannot select functions to inline.
INLINED_FUNCTIONS = """
    operands.read_first operands.read_second operands.release operands.deliver operands.suspend
    loop.run_frame loop._advance loop._yield_value loop._return_value decoder.find_target
    thread.tick thread.ThreadState.reserve_stack operators.evaluate operators.test_branch
    operators._is_true iteration.iterate iteration._get_next_value sending.advance
    sending._is_delegating resuming.resume_with_value resuming.store_sent_value base.get_state
    base.is_finished base.get_live_frame base.as_resumable variables._look_up audit.get_muted
    resuming.resume sending.check_yielded calls._clear_slots
    variables.load_global protocols.is_instance calls.load_method simple.load_attribute
    delegation._get_top delegation._unlink_top_frame
"""
INLINED_PRIMITIVES = [
    "PyObject *CPyList_GetItemInt64(PyObject *, int64_t)",
    "bool CPyList_SetItemInt64(PyObject *, int64_t, PyObject *)",
]
ALWAYS_INLINE = "inline __attribute__((always_inline))"
SETTINGS = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))


def compile_modules(directory: str, package: str, paths: list[Path]) -> list[Extension]:
    from mypyc.build import mypycify

    if not paths:
        return []
    os.environ["MYPYPATH"] = directory
    extensions: list[Extension] = mypycify(
        [*MYPY_FLAGS, *map(str, paths)],
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "2"),
        debug_level="0",
        group_name=f"{package}.native",
    )
    for extension in extensions:
        extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS]
    return extensions


def list_vm_modules() -> list[Path]:
    root = Path("vm/yieldvm")
    excluded = {path for pattern in UNCOMPILED_VM_MODULES for path in root.glob(pattern)}
    return sorted(set(root.rglob("*.py")) - excluded)


def list_tool_modules() -> list[Path]:
    names = SETTINGS.get("tool", {}).get("yieldcheck-build", {}).get("compiled", [])
    return [Path(f"conformance/yieldcheck/{name}.py") for name in names]


def create_extensions() -> list[Extension]:
    vm_extensions = compile_modules("vm", "yieldvm", list_vm_modules())
    (library,) = [item for item in vm_extensions if item.name == "yieldvm.native__mypyc"]
    (source,) = [Path(name) for name in library.sources if "__native" in name]
    patch_generated_c(source)
    return vm_extensions + compile_modules("conformance", "yieldcheck", list_tool_modules())


def patch_generated_c(source: Path) -> None:
    """Make the edits that mypyc has no option for. Each fails the build if it does not apply."""
    text = source.read_text(encoding="utf-8")
    if ALWAYS_INLINE in text.partition("#include <list_ops.c>")[0]:
        return  # mypyc has reused the file of an earlier build

    # A guest's tracebacks must not show the VM's functions.
    call_count = text.count("CPy_AddTraceback(")
    text = replace_exactly(r'CPy_AddTraceback\(".*\);', ";", text, max(call_count, 1))
    # Exceptions are always normalised now, and doing it again calls a guest's __subclasscheck__.
    no_normalizing = "#define PyErr_NormalizeException(type, value, traceback)\n"
    text = replace_exactly("^(?=#include <exc_ops.c>)", no_normalizing, text, 1)
    for name in INLINED_FUNCTIONS.split():
        definition = rf"^(?=\w.*CPyDef_(\w+___)?{name.replace('.', '___')}\(.*{{$)"
        text = replace_exactly(definition, f"{ALWAYS_INLINE} ", text, 1)
    declarations = "".join(f"{ALWAYS_INLINE} {signature};\n" for signature in INLINED_PRIMITIVES)
    text = replace_exactly("^(?=#include <list_ops.c>)", declarations, text, 1)
    source.write_text(text, encoding="utf-8")


def replace_exactly(pattern: str, replacement: str, text: str, expected_count: int) -> str:
    text, count = re.subn(pattern, replacement, text, flags=re.MULTILINE)
    if count != expected_count:
        raise RuntimeError(f"{pattern!r} matches mypyc's C {count} times, not {expected_count}")
    return text


def should_compile() -> bool:
    """An installer first runs this file several times for metadata alone."""
    is_metadata_only = bool({"egg_info", "dist_info", "sdist"} & set(sys.argv))
    return os.environ.get("YIELDCHECK_COMPILE") != "0" and not is_metadata_only


def list_dependencies() -> list[str]:
    """Atheris only where it has a wheel: pip would otherwise fail to build it."""
    groups = SETTINGS["dependency-groups"]
    has_wheel = (
        sys.version_info < (3, 15)
        and sysconfig.get_platform() == "linux-x86_64"
        and platform.libc_ver()[0] == "glibc"
        and not sysconfig.get_config_var("Py_GIL_DISABLED")
        and not sysconfig.get_config_var("Py_DEBUG")
    )
    return [*groups["runtime"], *(groups["atheris"] if has_wheel else [])]


corpus_topics = [
    ".".join(["yieldcheck.corpus_data", *directory.parts[1:]])
    for directory in [Path("corpus"), *Path("corpus").rglob("*")]
    if directory.is_dir() and directory.name != "__pycache__"
]

setup(
    install_requires=list_dependencies(),
    packages=[
        *find_packages("vm", include=["yieldvm*"]),
        *find_packages("conformance", include=["yieldcheck*"]),
        *corpus_topics,
    ],
    package_dir={
        "yieldvm": "vm/yieldvm",
        "yieldcheck": "conformance/yieldcheck",
        "yieldcheck.corpus_data": "corpus",
    },
    package_data={"": ["**/*"]},
    exclude_package_data={"": ["*.pyc"]},
    ext_modules=create_extensions() if should_compile() else [],
)
