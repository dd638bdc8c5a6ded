# Rule: next and a for loop resume a generator with None, whatever was sent before.
# Source: PEP 342; Language reference, Generator-iterator methods
# Needs: none


def body():
    for _ in range(4):
        print("got", (yield))


def main():
    g = body()
    next(g)
    g.send(1)
    next(g)
    g.send(2)
    for _ in g:
        pass


main()
