# Rule: __exit__ can suppress GeneratorExit. If the generator then yields, close raises
# RuntimeError.
# Source: Language reference, The with statement; Language reference, Generator-iterator methods
# Needs: none


class Suppress:
    def __enter__(self):
        pass

    def __exit__(self, kind, error, traceback):
        return True


def body(again):
    with Suppress():
        yield
    print("after the block")
    if again:
        yield


def main():
    for again in (False, True):
        g = body(again)
        next(g)
        try:
            print(g.close())
        except BaseException as error:
            print(type(error).__name__)
        g.close()


main()
