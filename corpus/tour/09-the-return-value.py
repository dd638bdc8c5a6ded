# Rule: A generator's return value travels in the StopIteration that ends it. That is what yield
# from reads, and what a for loop throws away.
# Source: PEP 380; Library manual, StopIteration
# Needs: generator-return


def worker():
    yield "working"
    return "done"


def main():
    g = worker()
    print(next(g))
    try:
        next(g)
    except StopIteration as stop:
        print("returned", stop.value)
    # The value is delivered once. After that the generator is merely empty.
    try:
        next(g)
    except StopIteration as stop:
        print("returned", stop.value)
    print([value for value in worker()])


main()
