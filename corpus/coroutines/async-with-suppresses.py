# Rule: It is the awaited result of __aexit__, not the awaitable, that decides whether an exception
# is suppressed.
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


class Decides:
    def __init__(self, verdict):
        self.verdict = verdict

    async def __aenter__(self):
        pass

    async def __aexit__(self, kind, error, traceback):
        return self.verdict


async def body(verdict):
    async with Decides(verdict):
        raise KeyError(1)
    return "suppressed"


def main():
    run(body(True))
    run(body(False))


main()
