# Rule: An exception thrown through a chain of delegation has a traceback entry for each level,
# outermost first.
# Source: PEP 380; Language reference, Traceback objects
# Needs: tracebacks


def inner():
    yield


def middle():
    yield from inner()


def outer():
    yield from middle()


def main():
    g = outer()
    next(g)
    try:
        g.throw(KeyError(1))
    except KeyError as error:
        entry = error.__traceback__.tb_next
        while entry:
            print(entry.tb_frame.f_code.co_name, entry.tb_lineno)
            entry = entry.tb_next


main()
