# Rule: An __await__ set on an instance does not make it awaitable.
# Source: PEP 492; Language reference, Special method lookup
# Needs: await-protocol, coroutines, instance-attributes


def run(awaitable):
    try:
        while True:
            print("suspended", awaitable.send(None))
    except StopIteration as stop:
        print("result", stop.value)
    except BaseException as error:
        print("raised", type(error).__name__)


class Plain:
    pass


async def body(thing):
    await thing


def main():
    thing = Plain()
    setattr(thing, "__await__", lambda: iter([1]))
    run(body(thing))


main()
