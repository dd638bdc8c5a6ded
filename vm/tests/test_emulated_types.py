"""The VM's classes must look like CPython's built-in types."""

import yieldvm

SUBJECTS = """
warnings.simplefilter("ignore")
def body(x=1): yield
async def coroutine(): pass
async def stream(): yield
generator = body()
subjects = [
    body, generator, types.coroutine(lambda: (yield))(), coroutine(), stream(),
    coroutine().__await__(), stream().asend(None), stream().aclose(), anext(stream(), 1),
    generator.gi_frame, generator.gi_frame.f_locals,
]
"""


def test_dir_of_each_type_and_instance(same):
    same(
        SUBJECTS
        + """
for subject in subjects:
    print(type(subject), type(subject).__module__, dir(subject), dir(type(subject)))
    print([name for name in dir(subject) if not hasattr(subject, name)])
    print(hasattr(subject, "__module__"), hasattr(subject, "__dict__") and subject is body)
"""
    )


def test_the_vms_own_fields_are_hidden(same):
    names = ["frame", "program", "name", "qualname", "state", "slots", "generator"]
    if yieldvm.COMPILED:  # uncompiled, the prefix is all that separates them
        names += [f"vm_{name}" for name in (*names, "finalize", "owned", "frame_object")]
    same(SUBJECTS + f"print([[n for n in {names} if hasattr(s, n)] for s in subjects])")


def test_the_types_are_final_and_immutable(same):
    same(
        SUBJECTS
        + """
for cls in map(type, subjects):
    attempt(lambda: cls())
    attempt(lambda: type("Derived", (cls,), {}))
    attempt(setattr, cls, "extra", 1)
    attempt(lambda: cls[int])
"""
    )


def test_wrong_arguments_and_writes(same):
    same(
        SUBJECTS
        + """
for subject in subjects[1:]:
    for name in dir(subject):
        if name.startswith("_"):
            continue
        if callable(getattr(subject, name)):
            attempt(lambda: getattr(subject, name)(value=1))
            if name in ("send", "close", "asend", "aclose", "clear", "keys", "get", "pop"):
                attempt(getattr(subject, name), 1, 2, 3)
        elif name != "f_trace":
            attempt(setattr, subject, name, 1)
"""
    )


def test_unbound_methods_of_cpythons_type(same):
    same("""
        def body(): yield (yield)
        g = body()
        print(types.GeneratorType.send(g, None), type(g).send(g, 2), types.GeneratorType.close(g))
    """)


def test_a_name_may_be_a_subclass_of_str(same):
    same("""
        class Name(str):
            def __str__(self): return "str"
            def __format__(self, specification): return "format"
        g = (item for item in ())
        g.__qualname__ = Name("name")
        print(repr(g).split(" at ")[0], type(g.__qualname__))
    """)


def test_a_finaliser_hook_receives_the_same_object(same):
    same("""
        async def body(): yield
        hooks = sys.get_asyncgen_hooks()
        sys.set_asyncgen_hooks(None, lambda a: print(id(a) == address, reference()))
        a = body()
        attempt(a.asend(None).send, None)
        sys.set_asyncgen_hooks(*hooks)
        address, reference = id(a), weakref.ref(a, lambda _: 1 / 0)
        proxy = weakref.proxy(a, lambda _: print("proxy"))
        del a
    """)


def test_keys_of_the_locals_proxy(same):
    same("""
        class Key:
            def __init__(self, hash_value, answer): self.hash, self.answer = hash_value, answer
            def __hash__(self): return self.hash
            def __eq__(self, other): return self.answer()
        def body(x): yield x
        def fail(): raise KeyError(9)
        for key in Key(1, lambda: True), Key(hash("x"), lambda: True), Key(hash("x"), fail):
            g = body(1)
            proxy = g.gi_frame.f_locals
            print(proxy.get(key, "default"))
            attempt(proxy.__setitem__, key, 2)
            print(len(proxy), next(g))
        attempt(lambda: 1 | proxy)
        attempt(proxy.update, [("x", 1)])
    """)


def test_writing_the_variable_of_an_inlined_comprehension(same):
    same("""
        def write(): sys._getframe(1).f_locals["item"] = 9
        def body(): yield [(write(), item)[1] for item in range(2)]
        class Owner:
            items = [(write(), item)[1] for item in range(2)]
        print(next(body()), Owner.items, "item" in vars(Owner))
    """)


def test_variables_are_freed_before_extra_locals(same):
    same("""
        def body(x): yield
        g = body(Token("variable"))
        frame = g.gi_frame
        frame.f_locals["extra"] = Token("extra")
        list(g)
        del frame
    """)


def test_copying_the_locals_looks_each_key_up(same):
    same("""
        class Key:
            def __hash__(self): return hash("x")
            def __eq__(self, other): print("compared")
            def __repr__(self): return "key"
        def body(x=0): yield
        g = body()
        view = g.gi_frame.f_locals
        view[Key()] = 1
        print(view, view.copy(), view == {})
    """)
