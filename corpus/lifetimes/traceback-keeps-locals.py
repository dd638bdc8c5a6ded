# Rule: The locals of a generator that failed live as long as the exception's traceback.
# Source: Language reference, Traceback objects; Language reference, The try statement
# Needs: destructors, finalisation, frame-locals, refcounting, tracebacks


class Token:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("released", self.name)


def body():
    token = Token("local")
    yield
    raise KeyError(token.name)


def main():
    g = body()
    try:
        list(g)
    except KeyError:
        print("handling")
    print("handled")


main()
