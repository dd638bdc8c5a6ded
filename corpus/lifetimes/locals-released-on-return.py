# Rule: A generator that returns releases its locals at once, although the generator object lives
# on.
# Source: Language reference, Objects, values and types; PEP 255
# Needs: destructors, finalisation, refcounting


class Token:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("released", self.name)


def body():
    token = Token("local")
    yield 1
    print("still has", token.name)


def main():
    g = body()
    next(g)
    print("suspended")
    print(next(g, "finished"))
    print(next(g, "still finished"))


main()
