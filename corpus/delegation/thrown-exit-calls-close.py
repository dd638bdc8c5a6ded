# Rule: A thrown GeneratorExit, also of a subclass, calls the delegate's close and not its throw.
# The delegating generator gets the original.
# Source: PEP 380
# Needs: exception-subclasses, generator-exit


class Quit(GeneratorExit):
    pass


class Delegate:
    def __iter__(self):
        return self

    def __next__(self):
        return 1

    def throw(self, *details):
        print("throw")

    def close(self):
        print("close")


def body():
    try:
        yield from Delegate()
    except BaseException as error:
        print(type(error).__name__, error.args)


def main():
    for sent in (GeneratorExit(1), Quit(2)):
        g = body()
        next(g)
        try:
            g.throw(sent)
        except BaseException as error:
            print(type(error).__name__)
        g.close()


main()
