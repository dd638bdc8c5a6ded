# Rule: A generator may catch GeneratorExit and run on to its end, as long as it does not yield.
# Source: Language reference, Generator-iterator methods
# Needs: generator-exit


def body():
    for number in range(3):
        try:
            if number == 0:
                yield
        except GeneratorExit:
            print("swallowed")
        print("turn", number)


def main():
    g = body()
    next(g)
    print(g.close())


main()
