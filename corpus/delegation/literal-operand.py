# Rule: The operand of yield from may be a literal, whatever the types of its items.
# Source: PEP 380
# Needs: none


def body():
    yield from (1, 2)
    yield from (3.5, True)
    yield from [4, 5]
    yield from "ab"
    yield from ()


def main():
    print(list(body()))


main()
