# Rule: The traceback of a thrown exception shows the yield at which the generator was paused.
# Source: Language reference, Generator-iterator methods; Language reference, Traceback objects
# Needs: tracebacks


def body():
    yield 1
    yield 2
    yield 3


def main():
    g = body()
    next(g)
    next(g)
    try:
        g.throw(KeyError(1))
    except KeyError as error:
        entry = error.__traceback__.tb_next
        print(entry.tb_frame.f_code.co_name, entry.tb_lineno, entry.tb_next is None)


main()
