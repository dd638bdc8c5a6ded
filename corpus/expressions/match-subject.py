# Rule: A match statement keeps its subject and captures across yields in its guards.
# Source: PEP 634
# Needs: match

def body():
    match [(yield "subject"), {"key": 2}]:
        case [first, {"key": second}] if (yield first, second):
            yield "first case"
        case [_, *rest]:
            yield rest


def main():
    g = body()
    print(next(g), g.send(1), g.send(False))


main()
