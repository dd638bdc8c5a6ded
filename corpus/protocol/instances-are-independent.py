# Rule: Each call of a generator function has its own locals and its own position.
# Source: PEP 255
# Needs: none


def body(step):
    total = 0
    for _ in range(3):
        total += step
        yield total


def main():
    a, b = body(1), body(10)
    print(next(a), next(b), next(a), list(b), list(a))


main()
