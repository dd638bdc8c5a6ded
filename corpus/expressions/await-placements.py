# Rule: await and async comprehensions are refused outside an async function's own scope.
# Source: PEP 492; PEP 530
# Needs: exec

SOURCES = [
    "class C:\n await a",
    "async def f():\n class C:\n  await a",
    "async def f():\n lambda: await a",
    "async def f():\n def g(b=await a): pass",
    "def f():\n [b async for b in a]",
    "def f():\n (b async for b in a)",
    "async def f():\n yield from a",
    "async def f():\n yield\n return 1",
]


def main():
    for source in SOURCES:
        try:
            compile(source + "\n", "source", "exec")
            print("accepted")
        except SyntaxError:
            print("refused")


main()
