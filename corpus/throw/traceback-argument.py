# Rule: The third argument of throw is a traceback, which the new entries extend. Anything else but
# None is a TypeError.
# Source: PEP 342; Language reference, Generator-iterator methods
# Needs: tracebacks


def origin():
    raise ValueError(1)


def body():
    try:
        yield
    except KeyError as error:
        entry = error.__traceback__
        while entry:
            print(entry.tb_lineno)
            entry = entry.tb_next
    yield


def main():
    try:
        origin()
    except ValueError as error:
        earlier = error.__traceback__.tb_next
    g = body()
    next(g)
    try:
        g.throw(KeyError, None, 3)
    except BaseException as error:
        print(type(error).__name__)
    g.throw(KeyError, None, earlier)
    g.close()


main()
