# Rule: A generator that was closed before it started is finished, not fresh: sending a value raises
# StopIteration, not TypeError.
# Source: Language reference, Generator-iterator methods
# Needs: none


def body():
    yield 1


def main():
    g = body()
    g.close()
    try:
        g.send(1)
    except BaseException as error:
        print(type(error).__name__)


main()
