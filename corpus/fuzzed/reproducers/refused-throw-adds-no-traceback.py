# Rule: An exception that a finished coroutine refuses keeps the traceback that it had.
# Needs: async-generators, coroutines, tracebacks
import traceback
class Broken(KeyError):
    def __init__(self, *arguments):
        raise saved
class AsyncSource:
    def __aiter__(self):
        raise Broken
async def coro():
    pass
async def agen():
    async for item in AsyncSource():
        pass
    yield
saved = KeyError()
a = agen()
op = coro()
try:
    print(op.send(None))
except BaseException as error:
    print(type(error).__name__)
    print("traceback", [line for _, line in traceback.walk_tb(error.__traceback__)][1:])
try:
    print(op.throw(Broken))
except BaseException as error:
    print(type(error).__name__)
    print("traceback", [line for _, line in traceback.walk_tb(error.__traceback__)][1:])
op = a.__anext__()
try:
    print(op.send(None))
except BaseException as error:
    print(type(error).__name__)
    print("traceback", [line for _, line in traceback.walk_tb(error.__traceback__)][1:])
