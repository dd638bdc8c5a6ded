# Rule: The name of a caught exception lasts across a yield in its handler, and is unbound when a
# throw ends the handler.
# Source: Language reference, The try statement
# Needs: none


def body():
    try:
        try:
            raise KeyError(1)
        except KeyError as error:
            yield
            yield error.args
    except ValueError:
        try:
            yield error.args
        except NameError:
            yield "unbound"


def main():
    g = body()
    print(next(g), next(g), g.throw(ValueError(2)))


main()
