"""Generators, coroutines and asynchronous generators: frames that have left the call stack.

Calling a generator function builds a frame and does not run it. A resume links that frame onto
the thread's stack, runs it to its next yield and unlinks it. Every operation is that one resume
with a different input:

    next(g)         resume with None
    g.send(value)   resume with the value, which becomes the result of the suspended `yield`
    g.throw(error)  resume by raising the error at the suspended `yield`
    g.close()       throw GeneratorExit, and raise RuntimeError if the frame yields again
    finalisation    close, with errors going to sys.unraisablehook

Read the modules in this order. Each imports only earlier ones.

    base             what a generator holds, and its states
    resuming         the one resume path
    delegation       `yield from` and `await`: a chain of frames that resume together
    sending          next and send, and how a return becomes StopIteration
    closing          close
    throwing         throw
    finalization     what happens when the last reference goes
    generator        the methods of a generator
    coroutine        the same frame behind `await`
    async_generator  the same frame behind `async for`, with the awaitables that drive it
    iterators        what `yield from`, `await` and `async for` accept
    anext            the builtin `anext` with a default
    attributes       `gi_frame`, `cr_await` and the rest, in one table
"""
