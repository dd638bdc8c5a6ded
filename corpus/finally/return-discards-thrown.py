# Rule: A return in a finally block discards an exception that was thrown in.
# Source: Language reference, The try statement
# Needs: generator-return


def body():
    try:
        yield
    finally:
        return "overridden"


def main():
    g = body()
    next(g)
    try:
        g.throw(KeyError(1))
    except StopIteration as stop:
        print("returned", stop.value)


main()
