# Rule: An exception given to send is a value. It is not raised.
# Source: Language reference, Generator-iterator methods
# Needs: generator-exit


def body():
    while True:
        value = yield
        print("received", type(value).__name__)


def main():
    g = body()
    next(g)
    for value in (KeyError(1), StopIteration(2), GeneratorExit):
        g.send(value)
    g.close()


main()
