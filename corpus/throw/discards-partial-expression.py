# Rule: A thrown exception discards the half-built expression, but not the loop around the handler.
# Source: Language reference, Generator-iterator methods; Language reference, The try statement
# Needs: none


def body():
    for item in "abc":
        try:
            print([item, (1, 2, max(3, (yield item)))])
        except KeyError:
            print("dropped", item)


def main():
    g = body()
    print(next(g))
    print(g.throw(KeyError(1)))
    print(g.send(4))
    try:
        g.throw(KeyError(2))
    except BaseException as error:
        print(type(error).__name__)


main()
