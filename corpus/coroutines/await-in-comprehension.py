# Rule: A comprehension in a coroutine may await, and keeps what it has built while suspended.
# Source: PEP 530
# Needs: await-protocol, coroutines, generator-return


class Pause:
    def __await__(self):
        return (yield "pause")


async def body():
    item = "outer"
    result = [(item, await Pause()) for item in (1, 2, 3) if await Pause()]
    return result, item


def main():
    coroutine = body()
    for reply in (None, True, "a", False, True):
        coroutine.send(reply)
    try:
        coroutine.send("b")
    except StopIteration as stop:
        print("returned", stop.value)


main()
