# Rule: A bare raise in the caller raises the caller's exception, after a generator has paused or
# finished in a handler of its own.
# Source: Language reference, The raise statement
# Needs: none


def body():
    try:
        raise KeyError(1)
    except KeyError:
        yield
        return


def resume_and_reraise(g):
    try:
        raise ValueError(2)
    except ValueError:
        next(g, None)
        raise


def main():
    g = body()
    try:
        resume_and_reraise(g)
    except BaseException as error:
        print(type(error).__name__, error.args)
    try:
        resume_and_reraise(g)
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
