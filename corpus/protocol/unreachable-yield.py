# Rule: A function is a generator function if it contains a yield, even one that the compiler can
# remove.
# Source: Language reference, Yield expressions
# Needs: generator-return


def under_if():
    if 0:
        yield 1


def under_while():
    while False:
        yield 1


def under_else():
    if True:
        return
    else:
        yield 1


def short_circuit():
    return 0 and (yield 1)


def main():
    for function in (under_if, under_while, under_else, short_circuit):
        print(list(function()))


main()
