# Rule: Throwing in the very exception that the generator is handling does not make it its own
# context.
# Source: Library manual, Exception context
# Needs: exception-context


def body():
    try:
        yield
    except KeyError:
        yield


def main():
    sent = KeyError(1)
    g = body()
    next(g)
    g.throw(sent)
    try:
        g.throw(sent)
    except BaseException as error:
        print(type(error).__name__)
    print(sent.__context__ is None)


main()
