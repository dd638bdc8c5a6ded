# Rule: A StopIteration raised in the body of a for loop is not the end of the loop's generator.
# Source: Language reference, The for statement
# Needs: none


def body():
    yield 1
    yield 2


def main():
    g = body()
    try:
        for value in g:
            raise StopIteration(value)
        print("loop ended")
    except StopIteration as stop:
        print("escaped", stop.value)
    print(list(g))


main()
