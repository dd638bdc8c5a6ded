# Rule: A template string keeps its earlier interpolations across a yield in a later one.
# Source: PEP 750
# Needs: template-strings

def body():
    template = t"a{(yield 1)!r}b{(yield 2):{(yield 3)}}"
    yield template.strings, template.values, template.interpolations[1].format_spec


def main():
    g = body()
    print(next(g), g.send("x"), g.send("y"), g.send(4))


main()
