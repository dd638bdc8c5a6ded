"""Rules that run coroutines as asyncio's tasks.

The driver runs the event loop one iteration at a time, so a case ends whatever its tasks do, and
no result depends on a clock.
"""

from yieldcheck.grammar.rules import Rule, Rules, define_class, guard, one_of, suite, when

_RUN_ONCE = "loop.stop()\nloop.run_forever()"


def _write_scenario(coroutine: str, action: str) -> str:
    steps = guard(
        f"task = keep(loop.create_task(keep({coroutine})))",
        suite("for _ in range(<iterations>)", _RUN_ONCE, "<maybe-look>"),
        action,
        suite("for _ in range(8)", _RUN_ONCE),
        "log(task.done() and task.result())",
    )
    return (
        "loop = asyncio.new_event_loop()\nloop.set_exception_handler(lambda loop, context: None)\n"
        f"<task-factory>\nc0 = op = <new-coroutine>\n{steps}\nloop.close()"
    )


RULES: Rules = {
    "asyncio-import": when("asyncio", "import asyncio"),
    "task-functions": when("asyncio", suite("async def supervise(child)", "<supervision>")),
    # A task refuses any yielded value but None, with a message that may hold an address.
    "awaitables": [
        Rule(
            1, define_class("awaitable", suite("def __await__(self)", "return (yield)")), "asyncio"
        )
    ],
    "awaitable": [Rule(4, "asyncio.sleep(0, <n>)", "asyncio")],
    "supervision": [
        *one_of(
            [
                "return await child",
                "return await asyncio.create_task(child)",
                "return await asyncio.shield(child)",
                "return await asyncio.wait_for(child, None)",
                "return await asyncio.gather(child, <new-coroutine>, return_exceptions=True)",
                "task = asyncio.ensure_future(child)\nawait asyncio.wait([task])\n"
                "return task.result()",
                "for future in asyncio.as_completed([child]):\n    log(await future)",
                "asyncio.current_task().cancel()\nreturn await child",
            ]
        ),
        Rule(
            2,
            "async with asyncio.TaskGroup() as group:\n    group.create_task(child)\n"
            "    await <new-coroutine>",
            "task-groups",
        ),
        Rule(1, "async with asyncio.timeout(0):\n    return await child", "task-groups"),
        Rule(
            2,
            "async for item in <call async-generator>():\n    break\nreturn await child",
            "has-async-generator same-cpython",  # the loop's finaliser hook needs a prompt drop
        ),
    ],
    "coroutine-scenario": [
        Rule(3, _write_scenario("supervise(c0)", "<task-action>"), "asyncio"),
        Rule(1, _write_scenario("c0", "<task-action>\n<task-inspection>"), "asyncio"),
    ],
    "task-factory": [
        Rule(1, ""),
        Rule(1, "loop.set_task_factory(asyncio.eager_task_factory)", "eager-tasks"),
        Rule(
            1,
            "loop.set_task_factory(asyncio.create_eager_task_factory(asyncio.Task))",
            "eager-tasks",
        ),
    ],
    "task-action": [
        Rule(4, "log(task.cancel())"),
        Rule(2, "<op-step>"),
        Rule(1, "log(task in asyncio.all_tasks(loop))"),
        Rule(1, "log(asyncio.iscoroutine(task.get_coro()))"),
    ],
    "task-inspection": [
        Rule(0, ""),
        Rule(
            1,
            "log(task.done() or [frame.f_code.co_name for frame in task.get_stack()])",
            "gi-frame",
        ),
        Rule(
            2,
            "log(task.done() or [entry.frame.f_code.co_name for entry in "
            "asyncio.capture_call_graph(task).call_stack])",
            "call-graphs gi-frame",
        ),
    ],
}
