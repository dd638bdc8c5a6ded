# Rule: A generator that is waiting for another one's send to return is still running, and cannot be
# sent to.
# Source: PEP 255; PEP 342
# Needs: none


def player(name, others):
    while True:
        ball = yield
        print(name, ball)
        try:
            others[name].send(ball + 1)
        except BaseException as error:
            print(type(error).__name__)


def main():
    others = {}
    a, b = player("a", others), player("b", others)
    others["a"], others["b"] = b, a
    next(a)
    next(b)
    a.send(1)
    b.send(10)
    a.close()
    b.close()


main()
