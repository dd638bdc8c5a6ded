# Rule: A generator uses the globals of its function, not of the code that resumes it, also during
# throw.
# Source: Language reference, Naming and binding; Library manual, Built-in Functions
# Needs: exec

SOURCE = """
def body():
    try:
        yield where
    except KeyError:
        yield where
"""
where = "caller"


def main():
    space = {"where": "own"}
    exec(SOURCE, space)
    g = space["body"]()
    print(next(g), g.throw(KeyError(1)), where)


main()
