# Rule: A GeneratorExit that the body raises during an ordinary resume reaches the caller; it does
# not end a loop quietly.
# Source: Library manual, GeneratorExit
# Needs: generator-exit


def body():
    yield 1
    raise GeneratorExit(2)


def main():
    try:
        print(list(body()))
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
