# Rule: yield takes a whole expression list, and a bare yield gives None.
# Source: Language reference, Yield expressions
# Needs: none


def body():
    yield 1, 2
    got = yield 3, 4
    yield (yield 5), got
    yield


def main():
    print(list(body()))


main()
