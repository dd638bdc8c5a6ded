# Rule: Closing the generator from the body of a for loop ends the loop normally, else clause
# included.
# Source: Language reference, Generator-iterator methods; Language reference, The for statement
# Needs: none


def body():
    yield 1
    yield 2


def main():
    g = body()
    for value in g:
        print(value)
        g.close()
    else:
        print("else")


main()
