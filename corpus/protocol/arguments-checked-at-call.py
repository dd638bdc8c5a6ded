# Rule: Arguments are bound when a generator function is called, so a bad call fails then and not at
# the first resume.
# Source: Language reference, Calls; PEP 255
# Needs: none


def body(a, *, b=2):
    yield a + b


def call(*args, **kwargs):
    try:
        g = body(*args, **kwargs)
    except TypeError:
        print("refused at the call")
    else:
        print(list(g))


def main():
    call()
    call(1, 2)
    call(1, c=3)
    call(1, a=1)
    call(1, b=3)


main()
