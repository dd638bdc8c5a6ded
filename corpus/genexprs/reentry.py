# Rule: A generator expression that resumes itself gets ValueError.
# Source: Language reference, Generator expressions; PEP 255
# Needs: none


def main():
    box = []
    box.append(next(box[0]) for _ in range(2))
    try:
        next(box[0])
    except BaseException as error:
        print(type(error).__name__)
    print(list(box[0]))


main()
