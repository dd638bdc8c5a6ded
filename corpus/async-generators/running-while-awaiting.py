# Rule: ag_running is true from the start of a request until its yield, including while it awaits.
# ag_await is set only then.
# Source: Library manual, inspect; PEP 525
# Needs: async-generators, await-protocol, gi-running, gi-yieldfrom, coroutines, generator-return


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
    await Pause()
    yield 1


def main():
    g = body()
    op = g.__anext__()
    print(g.ag_running, g.ag_await is None)
    op.send(None)
    print(g.ag_running, g.ag_await is None)
    run(op)
    print(g.ag_running, g.ag_await is None)
    run(g.aclose())


main()
