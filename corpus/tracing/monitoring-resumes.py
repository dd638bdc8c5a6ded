# Rule: sys.monitoring tells a generator's start from its resumes, and its yields from its return.
# Source: PEP 669
# Needs: monitoring, generator-return

import sys


def body():
    yield 1
    return 2


def main():
    monitoring = sys.monitoring
    monitoring.use_tool_id(4, "case")
    events = 0
    for name in ("PY_START", "PY_RESUME", "PY_YIELD", "PY_RETURN"):
        def callback(code, offset, *value, name=name):
            if code.co_name == "body":
                print(name, *value)
        events |= getattr(monitoring.events, name)
        monitoring.register_callback(4, getattr(monitoring.events, name), callback)
    monitoring.set_events(4, events)
    try:
        list(body())
    finally:
        monitoring.set_events(4, 0)
        monitoring.free_tool_id(4)


main()
