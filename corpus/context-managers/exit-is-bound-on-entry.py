# Rule: __exit__ is looked up when the block is entered. Replacing it while the generator is
# suspended has no effect.
# Source: Language reference, The with statement
# Needs: none


class Changing:
    def __enter__(self):
        pass

    def __exit__(self, kind, error, traceback):
        print("original")


def body():
    with Changing():
        yield


def main():
    g = body()
    next(g)
    setattr(Changing, "__exit__", lambda *details: print("replacement"))
    list(g)


main()
