# Rule: An exception that is yielded is an ordinary value, even StopIteration.
# Source: Language reference, Yield expressions
# Needs: generator-exit


def body():
    yield StopIteration(1)
    yield StopIteration
    yield GeneratorExit(2)
    yield None


def main():
    items = list(body())
    print(len(items), items[0].args, items[1] is StopIteration, items[2].args, items[3])


main()
