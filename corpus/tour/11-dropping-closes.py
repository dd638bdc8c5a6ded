# Rule: A suspended generator that loses its last reference is closed, so its finally blocks still
# run.
# Source: PEP 342; Language reference, Yield expressions
# Needs: finalisation, refcounting


def reader():
    try:
        yield "line 1"
        yield "line 2"
    finally:
        print("file closed")


def main():
    # Leaving the loop drops the only reference. Finalisation is one more resume.
    for line in reader():
        print(line)
        break
    print("after the loop")


main()
