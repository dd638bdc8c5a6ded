# Rule: A global that shadows a built-in name while the generator is suspended is used from then on.
# Source: Language reference, Naming and binding
# Needs: exec

SOURCE = """
def body():
    while True:
        yield len("abc")
"""


def main():
    space = {}
    exec(SOURCE, space)
    g = space["body"]()
    print(next(g))
    space["len"] = lambda text: "shadowed"
    print(next(g))
    del space["len"]
    print(next(g))
    g.close()


main()
