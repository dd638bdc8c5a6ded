# Rule: An exception that is thrown and handled within a finally block does not disturb the pending
# return value.
# Source: Language reference, The try statement
# Needs: generator-return


def body():
    try:
        return [1]
    finally:
        try:
            yield "cleanup"
        except ValueError:
            yield "handled"


def main():
    g = body()
    print(next(g), g.throw(ValueError(2)))
    try:
        next(g)
    except StopIteration as stop:
        print("returned", stop.value)


main()
