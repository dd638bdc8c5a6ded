# Rule: The firstiter hook is called once for each async generator, when its first awaitable is
# made.
# Source: PEP 525; Library manual, sys.set_asyncgen_hooks
# Needs: async-generators, asyncgen-hooks, coroutines

import sys


def run(awaitable):
    try:
        while True:
            print("suspended", awaitable.send(None))
    except StopIteration as stop:
        print("result", stop.value)
    except BaseException as error:
        print("raised", type(error).__name__)


async def body():
    print("started")
    yield 1


def main():
    previous = sys.get_asyncgen_hooks()
    sys.set_asyncgen_hooks(firstiter=lambda g: print("firstiter"))
    try:
        g = body()
        print("created")
        op = g.__anext__()
        print("requested")
        run(op)
        run(g.aclose())
    finally:
        sys.set_asyncgen_hooks(*previous)


main()
