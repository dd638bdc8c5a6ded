# Rule: StopIteration and StopAsyncIteration that escape the body both become RuntimeError, with the
# original as cause.
# Source: PEP 525
# Needs: async-generators, exception-cause, coroutines


async def body(error):
    raise error
    yield


def main():
    for sent in (StopIteration(1), StopAsyncIteration(2)):
        try:
            body(sent).__anext__().send(None)
        except BaseException as error:
            print(type(error).__name__, error.__cause__ is sent)


main()
