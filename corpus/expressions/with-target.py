# Rule: The target of a with statement can suspend, after __enter__ and inside the protected block.
# Source: Language reference, The with statement
# Needs: none

class Manager:
    def __enter__(self):
        print("enter")
        return 5

    def __exit__(self, kind, error, traceback):
        print("exit", kind.__name__)
        return True


def body():
    slots = [0]
    with Manager() as slots[(yield "index")]:
        yield "inside"
    yield slots


def main():
    g = body()
    print(next(g))
    print(g.throw(KeyError()))


main()
