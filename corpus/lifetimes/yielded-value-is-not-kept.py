# Rule: A generator keeps no reference to a value that it has yielded.
# Source: Language reference, Yield expressions; Language reference, Objects, values and types
# Needs: destructors, finalisation, refcounting


class Token:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("released", self.name)


def body():
    yield Token("yielded")
    yield 2


def main():
    g = body()
    box = [next(g)]
    box.clear()
    print("suspended")
    print(list(g))


main()
