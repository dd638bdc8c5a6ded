# Rule: A thrown StopIteration is raised at the yield like any other exception. It is not taken for
# a sent value.
# Source: PEP 479; Language reference, Generator-iterator methods
# Needs: none


def body():
    try:
        print("got", (yield 1))
    except StopIteration as stop:
        yield stop.value


def main():
    g = body()
    next(g)
    print(g.throw(StopIteration(2)))
    g.close()


main()
