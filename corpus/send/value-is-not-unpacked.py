# Rule: The object given to send arrives as it is, whether a tuple, a list or an empty container.
# Source: Language reference, Generator-iterator methods
# Needs: none


def body():
    value = None
    while True:
        value = yield value


def main():
    g = body()
    next(g)
    for value in ((), (1,), (1, 2), [3], {}):
        print(g.send(value) is value)
    g.close()


main()
