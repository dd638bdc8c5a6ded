# Rule: A closure can rebind a suspended generator's parameter, and the generator sees that on
# resuming.
# Source: Language reference, Naming and binding; Language reference, The nonlocal statement
# Needs: nonlocal


def body(value):
    def assign(new):
        nonlocal value
        value = new

    yield assign
    yield value


def main():
    a, b = body(1), body(2)
    next(a)(10)
    next(b)
    print(next(a), next(b))


main()
