# Rule: List, set and dict comprehensions can use async for, mixed with ordinary clauses.
# Source: PEP 530
# Needs: async-generators, await-protocol, coroutines, generator-return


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


async def numbers():
    yield 1
    await Pause()
    yield 2


async def consume():
    print([(a, b) async for a in numbers() for b in range(a)])
    print(sorted({a + b for a in (10, 20) async for b in numbers()}))
    print({a: -a async for a in numbers() if a > 1})


def main():
    run(consume())


main()
