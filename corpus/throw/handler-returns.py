# Rule: When the handler returns, throw raises StopIteration with the return value.
# Source: Language reference, Generator-iterator methods; PEP 380
# Needs: generator-return


def body():
    try:
        yield
    except KeyError as error:
        return error.args


def main():
    g = body()
    next(g)
    try:
        g.throw(KeyError(1, 2))
    except StopIteration as stop:
        print("returned", stop.value)


main()
