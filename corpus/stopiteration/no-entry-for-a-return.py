# Rule: The StopIteration of a return is made outside the body, so its traceback has no entry for
# the generator and it has no context from it.
# Source: Language reference, Traceback objects; PEP 380
# Needs: exception-context, tracebacks, generator-return


def body():
    try:
        raise KeyError(1)
    except KeyError:
        yield
        return 2


def main():
    g = body()
    next(g)
    try:
        next(g)
    except StopIteration as stop:
        print(stop.__traceback__.tb_next is None, stop.__context__ is None)


main()
