"""CPython with faults planted in it: python planted.py FAULT,... VERSION script.py

A fault is a name, or name:N. Some rewrite the script's text, and some patch the interpreter.
Tests start it thousands of times, so it imports as little as it can.
"""

import builtins
import gc
import itertools
import posix
import sys
import types

# A `yield from` whose result is used: in brackets, or else assigned.
BRACKETED = r"\((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*\)"
DELEGATION = rf"(?<== )yield from .*|\(yield from (?:[^()\n]|{BRACKETED})*\)"
REWRITES = {
    "no-result": (DELEGATION, r"((\g<0>), None)[1]"),
    "zero-result": (DELEGATION, r"((\g<0>), 0)[1]"),
    "continue-breaks": (r"(?m)^( +)continue$", r"\1break"),
    "crash": (r"(?m)^( +)continue$", r"\1planted_crash()"),
    "hang": (r"(?m)^( +)continue$", r"\1planted_hang()"),
    "refuse": (r"(?m)^( +)continue$", r"\1continue 1"),
    "bare-raise": (r"(?m)^( +)raise$", r"\1raise OSError"),
}
TP_FINALIZE_OFFSET = 49 * 8
read_counter = itertools.count(1)


def patch_type(cls, name, value):
    gc.get_referents(cls.__dict__)[0][name] = value
    ctypes = __import__("ctypes")
    ctypes.pythonapi.PyType_Modified(ctypes.py_object(cls))


def patch_stop_value(should_drop):
    descriptor = StopIteration.value

    def get_value(self):
        value = descriptor.__get__(self)
        return None if value is not None and should_drop() else value

    patch_type(StopIteration, "value", property(get_value, descriptor.__set__))


def patch_method(cls, name, is_faulty, fault):
    """A property, so that a sound call is still the interpreter's own."""
    method = getattr(cls, name)
    choose = lambda self: fault if is_faulty(self) else method.__get__(self)  # noqa: E731
    patch_type(cls, name, property(choose))


def raise_stop(*_):
    raise StopIteration


def spin():
    while True:
        pass


def plant_fault(name, threshold):
    generator, coroutine = types.GeneratorType, types.CoroutineType
    match name:
        case "no-hooks":
            del sys.set_asyncgen_hooks
        case "no-finalise":
            pointer = __import__("ctypes").c_void_p
            pointer.from_address(id(generator) + TP_FINALIZE_OFFSET).value = None
        case "context-crash":
            patch_type(BaseException, "__context__", property(lambda _: posix.abort()))
        case "frame-crash":
            patch_type(generator, "gi_frame", property(lambda _: posix.abort()))
        case "value-crash":
            patch_stop_value(posix.abort)
        case "flaky-crash":
            patch_stop_value(
                lambda: int.from_bytes(posix.urandom(4)) % threshold == 0 and posix.abort()
            )
        case "late-crash":
            patch_stop_value(lambda: next(read_counter) >= threshold and posix.abort())
        case "late-value":
            patch_stop_value(lambda: next(read_counter) > threshold)
        case "slow":
            patch_stop_value(lambda: __import__("time").sleep(0.05))
        case "never-suspended":
            patch_type(coroutine, "cr_suspended", False)
        case "throw-finished":
            patch_method(generator, "throw", lambda g: g.gi_frame is None, raise_stop)
        case "throw-delegating":
            patch_method(generator, "throw", lambda g: g.gi_yieldfrom is not None, raise_stop)
        case "close-delegating":
            patch_method(generator, "close", lambda g: g.gi_yieldfrom is not None, lambda: None)
        case "send-finished":
            patch_method(coroutine, "send", lambda c: c.cr_frame is None, raise_stop)
        case _ if name != "none" and name not in REWRITES:
            sys.exit(f"unknown fault {name!r}")


def run_script():
    faults = dict(fault.partition(":")[::2] for fault in sys.argv[1].split(","))
    sys.implementation.name = "planted"
    sys.implementation.version = tuple(map(int, sys.argv[2].split(".")))
    del sys.argv[:3]
    sys.path[0] = sys.argv[0].rpartition("/")[0]
    vars(builtins).update(planted_crash=posix.abort, planted_hang=spin)
    with open(sys.argv[0], encoding="utf-8-sig") as file:
        text = file.read()
    for name, threshold in faults.items():
        plant_fault(name, int(threshold or 0))
        if name in REWRITES:
            text = __import__("re").sub(*REWRITES[name], text)
    globals()["__name__"] = "planted"  # or the probe would take our frames for a case's
    exec(compile(text, sys.argv[0], "exec"), {"__name__": "__main__", "__file__": sys.argv[0]})


run_script()
