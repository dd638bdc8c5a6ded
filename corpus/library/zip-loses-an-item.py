# Rule: zip resumes its arguments from left to right, so an item taken before a shorter one ends is
# lost.
# Source: Library manual, Built-in Functions
# Needs: none


def body(count):
    for item in range(count):
        yield item


def main():
    long = body(5)
    print(list(zip(long, body(2))), next(long))
    print(list(zip(body(0), long)), next(long))
    g = body(5)
    print(list(zip(g, g)))


main()
