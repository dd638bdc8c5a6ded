# Rule: An exception that already has a traceback keeps it when thrown, behind the generator's
# entry.
# Source: Language reference, Generator-iterator methods; Language reference, Traceback objects
# Needs: tracebacks


def origin():
    raise KeyError(1)


def body():
    yield


def main():
    try:
        origin()
    except KeyError as error:
        saved = error
    g = body()
    next(g)
    try:
        g.throw(saved)
    except BaseException as error:
        print(type(error).__name__)
    entry = saved.__traceback__
    while entry:
        print(entry.tb_lineno)
        entry = entry.tb_next


main()
