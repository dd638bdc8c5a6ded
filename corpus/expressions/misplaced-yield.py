# Rule: yield is a SyntaxError outside a function, in a class body, and in a comprehension anywhere
# but its first iterable.
# Source: Language reference, Yield expressions
# Needs: exec

SOURCES = (
    "yield 1",
    "def f():\n    class C:\n        yield 1",
    "def f():\n    return [(yield x) for x in y]",
    "def f():\n    return (x for x in y if (yield))",
    "def f():\n    return {x for y in z for x in (yield)}",
    "def f():\n    (yield) = 1",
)


def main():
    for source in SOURCES:
        try:
            compile(source, "source", "exec")
            print("accepted")
        except SyntaxError:
            print("SyntaxError")


main()
