# Rule: A generator decorated with types.coroutine can be awaited and can yield from a coroutine,
# and is still iterable.
# Source: Library manual, types.coroutine; PEP 492
# Needs: coroutines, module-types, types-coroutine, generator-return

import types


def run(awaitable):
    try:
        while True:
            print("suspended", awaitable.send(None))
    except StopIteration as stop:
        print("result", stop.value)
    except BaseException as error:
        print("raised", type(error).__name__)


async def native():
    return 1


@types.coroutine
def bridge():
    yield "pause"
    return (yield from native())


async def body():
    return await bridge()


def main():
    run(body())
    print(list(bridge()))


main()
