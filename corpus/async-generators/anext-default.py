# Rule: anext gives its default only when the async generator is exhausted. Awaits and other
# exceptions pass through.
# Source: Library manual, Built-in Functions
# Needs: anext, async-generators, await-protocol, coroutines, generator-return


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


async def body(fail):
    await Pause()
    yield 1
    if fail:
        raise KeyError(2)


async def consume(g):
    print(await anext(g, "default"))
    print(await anext(g, "default"))
    await anext(g)


def main():
    run(consume(body(False)))
    run(consume(body(True)))


main()
