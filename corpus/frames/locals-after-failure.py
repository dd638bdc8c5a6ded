# Rule: The frame in the traceback of a failed generator still shows its locals.
# Source: Language reference, Traceback objects; Language reference, Frame objects
# Needs: frame-locals, tracebacks


def body(argument):
    local = yield
    raise KeyError(1)


def main():
    g = body(1)
    next(g)
    try:
        g.send(2)
    except KeyError as error:
        print(sorted(error.__traceback__.tb_next.tb_frame.f_locals.items()))


main()
