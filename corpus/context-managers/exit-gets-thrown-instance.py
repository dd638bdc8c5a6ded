# Rule: __exit__ receives the class and the very instance that was thrown in.
# Source: Language reference, The with statement; Language reference, Generator-iterator methods
# Needs: none


class Watch:
    def __init__(self, expected):
        self.expected = expected

    def __enter__(self):
        pass

    def __exit__(self, kind, error, traceback):
        print(kind is KeyError, error is self.expected)


def body(expected):
    with Watch(expected):
        yield


def main():
    sent = KeyError(1)
    g = body(sent)
    next(g)
    try:
        g.throw(sent)
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
