# Rule: With no finalizer hook, a dropped async generator is closed like a generator.
# Source: PEP 525
# Needs: async-generators, finalisation, refcounting, coroutines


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
        print("finally")


def main():
    box = [body()]
    run(box[0].__anext__())
    box.clear()
    print("dropped")


main()
