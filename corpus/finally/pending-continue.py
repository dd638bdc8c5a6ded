# Rule: A continue waits while a finally block yields, then starts the next turn.
# Source: Language reference, The try statement; Language reference, The continue statement
# Needs: none


def body():
    for number in range(3):
        try:
            if number != 1:
                continue
        finally:
            yield "finally", number
        yield "rest", number


def main():
    print(list(body()))


main()
