# Rule: An async generator can neither return a value nor use yield from.
# Source: PEP 525
# Needs: async-generators, exec

SOURCES = (
    "async def f():\n    yield\n    return",
    "async def f():\n    yield\n    return None",
    "async def f():\n    return 1\n    yield",
    "async def f():\n    yield from ()",
)


def main():
    for source in SOURCES:
        try:
            compile(source, "source", "exec")
            print("accepted")
        except SyntaxError:
            print("SyntaxError")


main()
