# Rule: StopAsyncIteration has no special meaning in a plain generator.
# Source: PEP 479; PEP 492
# Needs: coroutines


def body():
    yield 1
    raise StopAsyncIteration(2)


def main():
    try:
        print(list(body()))
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
