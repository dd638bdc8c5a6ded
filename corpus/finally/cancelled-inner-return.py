# Rule: A return that is cancelled inside a finally block does not overwrite the return value
# pending outside it.
# Source: Language reference, The try statement
# Needs: generator-return


def body():
    try:
        return "outer"
    finally:
        try:
            try:
                return "inner"
            finally:
                yield
        except KeyError:
            pass


def main():
    g = body()
    next(g)
    try:
        g.throw(KeyError(1))
    except StopIteration as stop:
        print("returned", stop.value)


main()
