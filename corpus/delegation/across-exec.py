# Rule: Throws and results pass both ways between a module's generators and those that exec defines.
# Source: PEP 380
# Needs: exec

RELAY = """
def relay(inner):
    try:
        return (yield from inner)
    except KeyError:
        return (yield "relay caught")
"""


def leaf():
    yield "leaf"


def outer(relay):
    yield (yield from relay(leaf()))


def main():
    namespace = {}
    exec(RELAY, namespace)
    g = outer(namespace["relay"])
    print(next(g), g.throw(KeyError()), g.send("result"), list(g))


main()
