# Rule: A generator looks a global up each time it uses it, however often it has done so before.
# Source: Language reference, Naming and binding
# Needs: none

setting = 1


def body():
    while True:
        yield setting


def main():
    global setting
    g = body()
    print(sum([next(g) for _ in range(100)]))
    setting = 2
    print(next(g))
    g.close()


main()
