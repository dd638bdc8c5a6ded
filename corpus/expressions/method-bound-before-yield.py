# Rule: The callable is looked up before a yield among its arguments, so replacing it meanwhile has
# no effect.
# Source: Language reference, Evaluation order; Language reference, Calls
# Needs: instance-attributes


class Target:
    def act(self, value):
        return "original", value


def body(target):
    yield target.act((yield))


def main():
    target = Target()
    g = body(target)
    next(g)
    setattr(target, "act", lambda value: ("replacement", value))
    print(g.send(1))


main()
