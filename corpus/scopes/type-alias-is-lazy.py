# Rule: A type alias in a generator reads the generator's variable when it is evaluated, not when it
# is defined.
# Source: PEP 695
# Needs: type-parameters

def body[T]():
    value = 1
    type Alias = (value, T.__name__)
    yield Alias
    value = 2
    yield


def main():
    g = body()
    alias = next(g)
    next(g)
    print(alias.__value__)


main()
