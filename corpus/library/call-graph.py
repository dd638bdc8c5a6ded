# Rule: A task's call graph lists the coroutines that it is suspended in.
# Source: Library manual, asyncio
# Needs: event-loop, call-graphs, gi-frame, coroutines, module-asyncio

import asyncio


async def inner(future):
    await future


async def outer(future):
    await inner(future)


async def parent():
    future = asyncio.get_running_loop().create_future()
    task = asyncio.create_task(outer(future))
    await asyncio.sleep(0)
    print([entry.frame.f_code.co_name for entry in asyncio.capture_call_graph(task).call_stack])
    future.set_result(None)
    await task


def main():
    asyncio.run(parent())


main()
