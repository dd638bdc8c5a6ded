# Rule: A yield or await is refused in an annotation scope.
# Source: PEP 695; PEP 649
# Needs: exec, type-parameters, deferred-annotations

STATEMENTS = ["type A = {}", "def g[T: {}](): pass", "class C[T]({}): pass", "def g(a: {}): pass"]


def main():
    for statement in STATEMENTS:
        for expression in ("(yield)", "(await a)"):
            try:
                compile("async def f():\n " + statement.format(expression), "source", "exec")
                print("accepted")
            except SyntaxError:
                print("refused")


main()
