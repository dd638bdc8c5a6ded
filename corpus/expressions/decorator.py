# Rule: Decorators and defaults are evaluated in order, and survive a yield between them.
# Source: Language reference, Function definitions
# Needs: generator-return

def tag(label):
    return lambda function: lambda: (label, function())


def body():
    @tag((yield 1))
    @tag((yield 2))
    def inner(value=(yield 3)):
        return value
    yield inner()


def main():
    g = body()
    print(next(g), g.send("a"), g.send("b"), g.send("c"))


main()
