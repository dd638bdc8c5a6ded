# Rule: yield from accepts any iterable, and evaluates to None when the iterable is a built-in
# container.
# Source: PEP 380
# Needs: none


def body():
    for items in ([1], (2,), "c", b"d", range(5, 6), {6: 7}, {8}, []):
        print("result", (yield from items))


def main():
    for value in body():
        print(value)


main()
