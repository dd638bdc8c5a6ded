# Rule: A delegate's bare raise keeps the lines of an exception whose traceback was thrown in.
# Needs: tracebacks
import traceback
def gen0():
    try:
        yield
    except BaseException:
        pass
    raise
def gen1():
    try:
        raise KeyError()
    finally:
        yield from gen0()
g = gen1()
print(next(g))
try:
    gen0().throw(KeyError())
except BaseException as error:
    try:
        print(g.throw(KeyError, 1, error.__traceback__))
    except BaseException as raised:
        print(type(raised).__name__)
        print("traceback", [line for _, line in traceback.walk_tb(raised.__traceback__)][1:])
