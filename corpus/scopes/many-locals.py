# Rule: Integer, float, boolean and object locals all keep their exact values across a yield.
# Source: Language reference, Yield expressions
# Needs: module-gc

import gc


def body(seed):
    small, large, ratio = seed + 1, seed << 70, seed / 4
    flag, nothing, text, pair = seed > 0, None, str(seed), (seed, -seed)
    yield
    yield small, large, ratio, flag, nothing, text, pair


def main():
    a, b = body(1), body(-3)
    next(a), next(b)
    gc.collect()
    print(next(a), next(b))


main()
