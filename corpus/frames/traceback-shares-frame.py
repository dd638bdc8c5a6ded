# Rule: A traceback made in a generator refers to its frame. The entry keeps its line while the
# frame moves on.
# Source: Language reference, Traceback objects; Language reference, Frame objects
# Needs: frame-lines, gi-frame, tracebacks


def body():
    try:
        raise KeyError(1)
    except KeyError as error:
        yield error.__traceback__
    yield


def main():
    g = body()
    entry = next(g)
    next(g)
    print(entry.tb_frame is g.gi_frame, entry.tb_lineno, entry.tb_frame.f_lineno)


main()
