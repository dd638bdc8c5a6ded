# Rule: From Python 3.13, close gives the value that the generator returns while closing; before,
# None. A later close or next has no value.
# Source: Language reference, Generator-iterator methods
# Needs: generator-exit, generator-return


def body():
    try:
        yield
    except GeneratorExit:
        pass
    return (1, 2)


def main():
    g = body()
    next(g)
    try:
        print(g.close())
    except BaseException as error:
        print(type(error).__name__)
    print(g.close())
    try:
        next(g)
    except StopIteration as stop:
        print("returned", stop.value)


main()
