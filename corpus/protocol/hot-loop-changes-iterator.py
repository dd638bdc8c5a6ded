# Rule: A loop that has run many times over one generator function still works when given other
# kinds of iterator.
# Source: Language reference, The for statement
# Needs: generator-return


def numbers():
    yield 1
    yield 2


def others():
    yield 10
    return 5


def total(items):
    result = 0
    for item in items:
        result += item
    return result


def main():
    print(sum([total(numbers()) for _ in range(100)]))
    spent = numbers()
    total(spent)
    print(total(others()), total([3]), total(spent), total(range(4)), total(numbers()))


main()
