# Rule: A returned tuple is the value as a whole. It is not spread over the exception's arguments.
# Source: PEP 380
# Needs: generator-return


def body(value):
    yield
    return value


def main():
    for value in ((), (1,), (1, 2), ((3,),)):
        g = body(value)
        next(g)
        try:
            g.send(0)
        except StopIteration as stop:
            print(stop.args, stop.value)


main()
