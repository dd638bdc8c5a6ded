# Rule: A suspended async generator that is dropped is handed, unclosed, to the finalizer that was
# set at its first iteration.
# Source: PEP 525; Library manual, sys.set_asyncgen_hooks
# Needs: async-generators, asyncgen-hooks, await-protocol, finalisation, refcounting, coroutines, generator-return

import sys


class Pause:
    def __await__(self):
        return (yield "pause")


def run(awaitable):
    try:
        while True:
            print("suspended", awaitable.send(None))
    except StopIteration as stop:
        print("result", stop.value)
    except BaseException as error:
        print("raised", type(error).__name__)


async def body():
    try:
        yield 1
    finally:
        await Pause()
        print("cleaned")


def main():
    previous, rescued = sys.get_asyncgen_hooks(), []
    box = [body()]
    sys.set_asyncgen_hooks(finalizer=rescued.append)
    try:
        run(box[0].__anext__())
    finally:
        sys.set_asyncgen_hooks(*previous)
    box.clear()
    print("dropped", len(rescued))
    run(rescued[0].aclose())


main()
