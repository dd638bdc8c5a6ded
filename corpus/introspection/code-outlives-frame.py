# Rule: gi_code is still there after the generator has finished.
# Source: Library manual, inspect
# Needs: gi-code


def body(a, b=1):
    yield a + b


def main():
    g = body(1)
    code = g.gi_code
    list(g)
    print(g.gi_code is code, code.co_name)


main()
