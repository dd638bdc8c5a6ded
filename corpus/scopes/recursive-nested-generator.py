# Rule: A nested generator function can call itself through the enclosing scope, each level with its
# own locals.
# Source: Language reference, Naming and binding
# Needs: none


def main():
    def walk(tree, depth):
        for node in tree:
            if isinstance(node, list):
                yield from walk(node, depth + 1)
            else:
                yield depth, node

    print(list(walk([1, [2, [3], 4], 5], 0)))


main()
