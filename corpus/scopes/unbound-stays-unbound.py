# Rule: A local that has not been assigned is still unbound after a yield.
# Source: Language reference, Naming and binding
# Needs: none


def body(assign):
    if assign:
        value = 1
    yield
    try:
        yield value
    except NameError:
        yield "unbound"


def main():
    print(list(body(True)), list(body(False)))


main()
