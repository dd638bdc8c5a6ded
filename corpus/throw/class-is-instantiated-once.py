# Rule: An exception class given to throw is called once, with no arguments.
# Source: Language reference, Generator-iterator methods; Language reference, The raise statement
# Needs: none


class Noisy(Exception):
    def __init__(self, *args):
        print("created", args)


def body():
    try:
        try:
            yield
        finally:
            print("finally")
    except Noisy as error:
        yield type(error).__name__


def main():
    g = body()
    next(g)
    print(g.throw(Noisy))
    g.close()


main()
