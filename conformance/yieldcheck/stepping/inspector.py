"""Describes the stack and the live generators. It runs in a side that has frame introspection.

It calls none of the script's code and keeps none of its objects alive. Values are described as
`values.py` expects them, which decides on the host what of a string may be shown.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_FRAMES = 10  # on the stack, and again off it
MAX_VARIABLES = 12
MAX_ITEMS = 5
MAX_CHARACTERS = 60

KINDS = (
    ("generator", "gi_", "gi_yieldfrom"),
    ("coroutine", "cr_", "cr_await"),
    ("async generator", "ag_", "ag_await"),
)
# These forward to a generator, and have no attribute that names it.
WRAPPERS = (
    "anext_awaitable",
    "async_generator_asend",
    "async_generator_athrow",
    "coroutine_wrapper",
)
CONTAINERS = (list, tuple, set, frozenset, dict)
CO_OPTIMIZED = 1


class NumberedName(str):
    """A generator's `__qualname__`, with its number: an attribute that has its lifetime.

    Ids are reused. A weak reference dies before the finaliser runs, and under reference counting
    one that is made during the finaliser would outlive the generator.
    """

    number = 0
    owner_id = 0


class Inspector:
    def __init__(self, file: str, counts_references: bool) -> None:
        self.file = file
        self.counts_references = counts_references
        self.kinds: dict[type, Any] = {}
        self.numbers: dict[int, int] = {}  # by id, and valid within one snapshot
        self.generator_count = 0
        self.weak_references: list[tuple[Any, int]] = []
        try:
            self.gc: Any = __import__("gc")
        except ImportError:
            self.gc = None

    def take_snapshot(self) -> str:
        try:
            return ascii(self.describe_thread(sys._getframe(2)))
        except Exception:  # the script must not see a side's faulty introspection
            return ""

    def describe_thread(self, frame: Any) -> dict[str, object]:
        generators = self.find_generators(frame)
        self.assign_numbers(generators)
        generators.sort(key=lambda each: self.numbers[id(each)])
        owners = {id(self.get_attribute(each, "frame")): each for each in generators}
        stack = []
        while frame is not None:
            if frame.f_code.co_filename == self.file:
                stack.append((frame, owners.get(id(frame))))
            frame = frame.f_back
        linked_ids = {id(owner) for _, owner in stack}
        unlinked = [each for each in generators if id(each) not in linked_ids]
        return {
            "stack": [
                self.describe_frame(each) if owner is None else self.describe_generator(owner, True)
                for each, owner in stack[:MAX_FRAMES]
            ],
            "lifted": [self.describe_generator(each, False) for each in unlinked[-MAX_FRAMES:]],
            "omitted_stack": len(stack[MAX_FRAMES:]),
            "omitted_lifted": len(unlinked[:-MAX_FRAMES]),
        }

    def find_generators(self, frame: Any) -> list[Any]:
        if self.counts_references and hasattr(self.gc, "get_objects"):
            return self.filter_generators(self.gc.get_objects())  # even those held by a builtin
        # A tracing collector takes too long to list its heap, so follow variables and delegates.
        values = [reference() for reference, _ in self.weak_references]
        while frame is not None:
            values += frame.f_locals.values()
            frame = frame.f_back
        found: dict[int, Any] = {}
        while values:
            for each in self.filter_generators(values):
                if id(each) not in found and self.get_attribute(each, "frame") is not None:
                    values += self.get_attribute(each, "frame").f_locals.values()
                    values += self.list_delegates(each)
                found[id(each)] = each
        return list(found.values())

    def filter_generators(self, objects: list[object]) -> list[Any]:
        """The script's own. This empties `objects`, which may be in a cycle with the caller."""
        from itertools import compress

        types = list(map(type, objects))  # there may be thousands, so no loop in bytecode
        for new_type in set(types).difference(self.kinds):
            self.get_kind(new_type)
        candidates = compress(objects, map(self.kinds.get, types))
        generators = [each for each in candidates if self.is_in_script(each)]
        del objects[:]
        return generators

    def get_kind(self, cls: type) -> Any:
        if cls not in self.kinds:
            # A class that imitates a generator would run its own code when it is inspected.
            is_builtin = getattr(cls, "__module__", "") == "builtins"
            matches = [kind for kind in KINDS if is_builtin and hasattr(cls, kind[1] + "code")]
            self.kinds[cls] = matches[0] if matches else None
        return self.kinds[cls]

    def get_attribute(self, generator: Any, name: str) -> Any:
        return getattr(generator, self.kinds[type(generator)][1] + name)

    def is_in_script(self, generator: Any) -> bool:
        return bool(self.get_attribute(generator, "code").co_filename == self.file)

    def assign_numbers(self, generators: list[Any]) -> None:
        earlier = {id(reference()): number for reference, number in self.weak_references}
        self.numbers, self.weak_references = {}, []
        for generator in generators:
            name = generator.__qualname__
            if type(name) is not NumberedName or name.owner_id != id(generator):
                self.generator_count += id(generator) not in earlier
                name = generator.__qualname__ = NumberedName(name)
                name.number = earlier.get(id(generator), self.generator_count)
                name.owner_id = id(generator)
            self.numbers[id(generator)] = name.number
            if not self.counts_references or generator.__qualname__ is not name:  # PyPy copies it
                from weakref import ref

                self.weak_references.append((ref(generator), name.number))

    def list_delegates(self, generator: Any) -> list[Any]:
        """What `generator` waits on, through wrappers and libraries, up to the script's own."""
        chain: list[Any] = []
        delegate = getattr(generator, self.kinds[type(generator)][2], None)
        while delegate is not None and len(chain) < MAX_FRAMES:
            chain.append(delegate)
            kind = self.get_kind(type(delegate))
            if kind and not self.is_in_script(delegate):
                delegate = getattr(delegate, kind[2], None)
            elif type(delegate).__name__ in WRAPPERS and hasattr(self.gc, "get_referents"):
                wrapped = [
                    each for each in self.gc.get_referents(delegate) if self.is_resumable(each)
                ]
                delegate = wrapped[0] if wrapped else None
            else:
                break
        return chain

    def is_resumable(self, value: object) -> bool:
        return bool(self.get_kind(type(value))) or type(value).__name__ in WRAPPERS

    def get_state(self, generator: Any, frame: Any, has_delegate: bool) -> str:
        kind, prefix, _ = self.kinds[type(generator)]
        if frame is None:
            return "finished"
        # `ag_running` stays true while an async generator is paused in an `await`.
        is_awaiting = has_delegate and kind == "async generator"
        if self.get_attribute(generator, "running") and not is_awaiting:
            return "running"
        if has_delegate:
            return "delegating"
        # Older versions have no flag for it, but there a new frame is before its first instruction.
        is_at_start = frame.f_lasti < 0 or frame.f_lineno == frame.f_code.co_firstlineno
        is_suspended = getattr(generator, prefix + "suspended", not is_at_start)
        return "suspended" if is_suspended else "created"

    def describe_generator(self, generator: Any, is_on_stack: bool) -> dict[str, object]:
        frame = self.get_attribute(generator, "frame")
        delegates = [] if is_on_stack else self.list_delegates(generator)
        description = {} if frame is None else self.describe_frame(frame)
        description["name"] = self.describe_value(generator, 0)
        description["kind"] = self.kinds[type(generator)][0]
        description["state"] = (
            "running" if is_on_stack else self.get_state(generator, frame, bool(delegates))
        )
        if delegates:
            description["delegates"] = [self.get_label(each) for each in delegates]
        return description

    def describe_frame(self, frame: Any) -> dict[str, object]:
        namespace = frame.f_locals
        is_function = frame.f_code.co_flags & CO_OPTIMIZED
        variables = [
            (name, value)
            for name, value in list(namespace.items())
            if type(name) is str and (is_function or not is_definition(name, value))
        ]
        if is_function and type(namespace) is dict:
            namespace.clear()  # before 3.13 it is a copy, which would keep the values alive
        return {
            "name": frame.f_code.co_name,
            "line": frame.f_lineno,
            "locals": [
                (name, self.describe_value(value, 2)) for name, value in variables[-MAX_VARIABLES:]
            ],
            "omitted_locals": len(variables[:-MAX_VARIABLES]),
        }

    def get_label(self, value: Any) -> str:
        if not self.kinds.get(type(value)):
            return "<" + type(value).__name__ + ">"
        name: str = self.get_attribute(value, "code").co_name
        number = self.numbers.get(id(value))
        return name + " #" + str(number) if number else "<" + name + ">"

    def describe_value(self, value: Any, depth: int) -> object:
        cls = type(value)
        if cls is str or cls is bytes or cls is NumberedName:
            return ("bytes" if cls is bytes else "str", value[:MAX_CHARACTERS], len(value))
        is_small_int = cls is int and value.bit_length() < 3 * MAX_CHARACTERS
        if value is None or is_small_int or cls in (bool, float, complex):
            return repr(value)
        if issubclass(cls, BaseException):
            value = BaseException.__dict__["args"].__get__(value)
        elif cls not in CONTAINERS:
            return self.get_label(value)
        items: list[object] = []
        for item in value.items() if cls is dict else value:
            if not depth or len(items) == MAX_ITEMS:
                break
            parts = item if cls is dict else [item]
            items.append([self.describe_value(part, depth - 1) for part in parts])
        return (cls.__name__, items, len(value))


def is_definition(name: str, value: object) -> bool:
    """Whether a global is a module, a class, a function, or one that the interpreter set."""
    is_dunder = name[:2] == name[-2:] == "__"
    return is_dunder or issubclass(type(value), (type, type(sys), type(is_definition), type(len)))
