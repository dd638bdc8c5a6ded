# Rule: An f-string keeps the parts that it has formatted while a later field yields.
# Source: Language reference, Formatted string literals
# Needs: none


def body(items):
    yield f"{items}-{(yield items)}"


def main():
    g = body([1])
    next(g).append(2)
    print(g.send("end"))


main()
