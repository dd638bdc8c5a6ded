# Rule: A yield statement discards the value sent to it, without disturbing the loops around it.
# Source: PEP 342
# Needs: none


def body():
    for outer in "ab":
        for inner in (1, 2):
            yield outer, inner


def main():
    g = body()
    print(next(g), g.send([7]), g.send(iter("xy")), g.send(9))
    try:
        g.send(0)
    except BaseException as error:
        print(type(error).__name__)


main()
