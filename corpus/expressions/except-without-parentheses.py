# Rule: A yield can supply one of the classes in an unparenthesised except clause.
# Source: PEP 758
# Needs: unparenthesized-except

def body():
    try:
        raise KeyError
    except IndexError, (yield "class"):
        yield "caught"


def main():
    g = body()
    print(next(g), g.send(KeyError), list(g))


main()
