# Rule: A generator expression returns None, whatever its source returns.
# Source: Language reference, Generator expressions; PEP 380
# Needs: generator-return


def source():
    yield 1
    return 2


def body():
    yield (yield from (item for item in source()))


def main():
    print(list(body()))


main()
