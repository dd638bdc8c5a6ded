# Rule: Two loops over one generator share its position, and the outer loop ends normally when the
# inner one exhausts it.
# Source: Language reference, The for statement
# Needs: none


def body():
    for number in range(5):
        yield number


def main():
    g = body()
    for outer in g:
        for inner in g:
            print(outer, inner)
            if inner == 1:
                break
    else:
        print("else", outer)


main()
