# Rule: Generators made by one nested function share the enclosing variable, after the enclosing
# call has returned.
# Source: Language reference, The nonlocal statement
# Needs: nonlocal


def factory():
    count = 0

    def body():
        nonlocal count
        for _ in range(2):
            count += 1
            yield count

    return body


def main():
    body = factory()
    a, b, other = body(), body(), factory()()
    print(next(a), next(b), next(other), list(a), list(b))


main()
