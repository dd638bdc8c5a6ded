"""Prints one line at each step. It runs in the side, and needs only `print` there."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MARKER = "@yieldcheck:step@"
STOPPED = -1  # replaces the line number when a limit ends the recording
MAX_STEPS = 400
MAX_CPU_SECONDS = 2  # well within a script's timeout, which would discard every step


def make_hook(take_snapshot: Callable[[], str] | None) -> Callable[[int], None]:
    stdout: Any = import_attribute("sys", "stdout")  # the script may redirect `print`
    # Without a CPU clock only MAX_STEPS applies: a wall clock would count waiting for a core.
    get_cpu_time = import_attribute("time", "process_time") or (lambda: 0)
    deadline = get_cpu_time() + MAX_CPU_SECONDS
    state = {"steps": 0, "is_stopped": False}

    def write_line(text: str) -> None:
        if stdout is None:
            print(MARKER + text)
            return
        stdout.write(MARKER + text + "\n")
        if hasattr(stdout, "flush"):
            stdout.flush()  # the next statement may crash

    def record_step(line: int) -> None:
        if state["steps"] >= MAX_STEPS or get_cpu_time() > deadline:
            if not state["is_stopped"]:
                write_line(str(STOPPED) + " ")
            state["is_stopped"] = True
            raise SystemExit  # every handler's first statement raises it again
        state["steps"] += 1
        write_line(str(line) + " " + (take_snapshot() if take_snapshot else ""))

    return record_step


def import_attribute(module: str, name: str) -> Any:
    try:
        return getattr(__import__(module), name)
    except Exception:
        return None
