# Rule: A thrown exception group is split by except* clauses, which may yield. What no clause takes
# is raised after the last.
# Source: Language reference, except* clause
# Needs: exception-groups


def body():
    try:
        yield "ready"
    except* KeyError as group:
        yield [part.args for part in group.exceptions]
    except* ValueError as group:
        yield [part.args for part in group.exceptions]


def main():
    g = body()
    next(g)
    print(g.throw(ExceptionGroup("all", [KeyError(1), OSError(2), ValueError(3)])))
    print(next(g))
    try:
        next(g)
    except ExceptionGroup as rest:
        print([type(part).__name__ for part in rest.exceptions])


main()
