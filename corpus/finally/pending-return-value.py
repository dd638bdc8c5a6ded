# Rule: A return value that is already computed waits while a finally block yields.
# Source: Language reference, The try statement; Language reference, The return statement
# Needs: generator-return


def body():
    value = 1
    try:
        return value
    finally:
        value = 2
        yield value
        yield value + 1


def main():
    g = body()
    print(next(g), next(g))
    try:
        next(g)
    except StopIteration as stop:
        print("returned", stop.value)


main()
