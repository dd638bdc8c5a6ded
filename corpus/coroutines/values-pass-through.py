# Rule: What the innermost awaitable yields reaches the driver, and what is sent comes back as the
# value of await.
# Source: PEP 492; Language reference, Coroutine Objects
# Needs: await-protocol, coroutines, generator-return


class Pause:
    def __await__(self):
        return (yield "pause")


async def inner():
    return [await Pause(), await Pause()]


async def outer():
    return await inner()


def main():
    coroutine = outer()
    print(coroutine.send(None), coroutine.send(1))
    try:
        coroutine.send(2)
    except StopIteration as stop:
        print("returned", stop.value)


main()
