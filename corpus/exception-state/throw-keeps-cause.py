# Rule: throw leaves an exception's cause and suppression flag as they were.
# Source: Language reference, The raise statement; Language reference, Generator-iterator methods
# Needs: exception-cause


def body():
    yield


def main():
    sent = KeyError(1)
    sent.__cause__ = ValueError(2)
    g = body()
    next(g)
    try:
        g.throw(sent)
    except BaseException as error:
        print(type(error).__name__)
    print(type(sent.__cause__).__name__, sent.__suppress_context__)


main()
