# Rule: A generator's local holds whatever was last bound to it, of whatever type, across a yield.
# Source: Language reference, Naming and binding
# Needs: none


def body():
    for item in [1]:
        yield item
    for item in "ab":
        yield item
    yield item


def main():
    print(list(body()))


main()
