# Rule: The expression of a return is evaluated inside the try block, so its handlers cover a yield
# in it.
# Source: Language reference, The try statement; Language reference, The return statement
# Needs: generator-return


def body():
    try:
        return (yield 1)
    except KeyError:
        return (yield 2)
    finally:
        print("finally")


def main():
    g = body()
    print(next(g), g.throw(KeyError(1)))
    try:
        g.send(3)
    except StopIteration as stop:
        print("returned", stop.value)


main()
