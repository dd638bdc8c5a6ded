# Rule: Unpacking resumes the generator once more than it has targets, to see that it ends, and no
# further.
# Source: Language reference, Assignment statements
# Needs: none


def body(count):
    for number in range(count):
        print("yield", number)
        yield number
    print("end")


def main():
    for count in (1, 2, 4):
        g = body(count)
        try:
            a, b = g
        except BaseException as error:
            print(type(error).__name__)
        print("left", list(g))


main()
