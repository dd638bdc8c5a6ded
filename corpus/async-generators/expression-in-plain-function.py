# Rule: A generator expression with async for or await is an async generator, and can be created in
# an ordinary function.
# Source: PEP 530; Language reference, Generator expressions
# Needs: async-generators, coroutines


def note(value):
    print("evaluated", value)
    return value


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
    yield 2


async def double(value):
    return value * 2


def main():
    for g in ((note(a) async for a in numbers()), (await double(a) for a in (3, 4))):
        print("created")
        for _ in range(3):
            run(g.__anext__())


main()
