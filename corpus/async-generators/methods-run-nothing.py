# Rule: asend, athrow and aclose only make awaitables. They act in the order in which those are
# driven.
# Source: Language reference, Asynchronous generator-iterator methods
# Needs: async-generators, coroutines


def run(awaitable):
    try:
        while True:
            print("suspended", awaitable.send(None))
    except StopIteration as stop:
        print("result", stop.value)
    except BaseException as error:
        print("raised", type(error).__name__)


async def body():
    print("got", (yield 1))
    yield 2


def main():
    g = body()
    close, send, start = g.aclose(), g.asend("value"), g.__anext__()
    print("made")
    run(start)
    run(send)
    run(close)


main()
