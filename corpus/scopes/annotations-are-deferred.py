# Rule: An inner function's annotations read a generator's variable when they are asked for.
# Source: PEP 649
# Needs: deferred-annotations

def body():
    kind = int
    def inner(value: kind):
        pass
    yield inner
    kind = str


def main():
    g = body()
    inner = next(g)
    list(g)
    print(inner.__annotations__["value"].__name__)


main()
