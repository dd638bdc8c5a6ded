# Rule: break and continue in an async with block await __aexit__ before they take effect.
# Source: Language reference, The async with statement
# Needs: coroutines


def run(awaitable):
    try:
        while True:
            print("suspended", awaitable.send(None))
    except StopIteration as stop:
        print("result", stop.value)
    except BaseException as error:
        print("raised", type(error).__name__)


class Guard:
    async def __aenter__(self):
        pass

    async def __aexit__(self, kind, error, traceback):
        print("exit", kind)


async def body():
    for number in range(5):
        async with Guard():
            if number == 0:
                continue
            break
    return number


def main():
    run(body())


main()
