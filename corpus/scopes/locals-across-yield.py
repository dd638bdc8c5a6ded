# Rule: locals() in a generator holds its bound variables and free variables, and nothing of the
# suspended expression.
# Source: Library manual, Built-in Functions
# Needs: locals


def outer(free):
    def body(argument):
        yield sorted(locals())
        later = [free, (yield sorted(locals()))]
        yield sorted(locals())

    return body(1)


def main():
    for names in outer(2):
        print(names)


main()
