# Rule: any and all stop at the first deciding item and leave the generator suspended.
# Source: Library manual, Built-in Functions
# Needs: none


def body():
    for item in (0, 1, 2, 0, 3):
        yield item


def main():
    g = body()
    print(any(g), all(g), list(g))


main()
