# Rule: An eager task runs its coroutine up to the first suspension before create_task returns.
# Source: Library manual, asyncio
# Needs: event-loop, eager-tasks, coroutines, module-asyncio

import asyncio


async def child():
    print("started")
    await asyncio.sleep(0)
    print("resumed")


async def parent():
    asyncio.get_running_loop().set_task_factory(asyncio.eager_task_factory)
    task = asyncio.create_task(child())
    print("created")
    await task


def main():
    asyncio.run(parent())


main()
