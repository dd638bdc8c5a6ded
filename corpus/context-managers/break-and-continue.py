# Rule: break and continue after a yield in a with block call __exit__ once each.
# Source: Language reference, The with statement
# Needs: none


class Manager:
    def __init__(self, name):
        self.name = name

    def __enter__(self):
        print("enter", self.name)
        return self.name

    def __exit__(self, kind, error, traceback):
        print("exit", self.name, kind and kind.__name__)


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    for name in "abc":
        with Manager(name):
            if (yield name):
                break
            continue
    yield "end"


def main():
    answer(body(), False, True)


main()
