# Rule: A break waits while a finally block yields, then leaves the loop and skips its else clause.
# Source: Language reference, The try statement; Language reference, The break statement
# Needs: none


def body():
    for outer in "ab":
        for inner in (1, 2):
            try:
                break
            finally:
                yield outer, inner
        else:
            yield "else"


def main():
    print(list(body()))


main()
