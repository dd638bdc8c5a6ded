# Rule: A starred generator expression takes one item at a time from each iterable.
# Source: PEP 798
# Needs: comprehension-unpacking

def source(name):
    for index in range(2):
        print("producing", name, index)
        yield index


def main():
    g = (*source(name) for name in "ab")
    for item in g:
        print("got", item)


main()
