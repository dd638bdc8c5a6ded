# Rule: GeneratorExit given to throw gets none of close's special treatment: the body may yield, and
# an unhandled one reaches the caller.
# Source: Language reference, Generator-iterator methods
# Needs: generator-exit


def body():
    try:
        yield 1
    except GeneratorExit:
        yield 2


def main():
    g = body()
    next(g)
    print(g.throw(GeneratorExit(1)))
    try:
        g.throw(GeneratorExit(2))
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
