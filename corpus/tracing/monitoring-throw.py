# Rule: throw() gives PY_THROW, and PY_UNWIND when the exception leaves the generator.
# Source: PEP 669
# Needs: monitoring

import sys


def body():
    try:
        yield
    except IndexError:
        pass


def main():
    monitoring = sys.monitoring
    monitoring.use_tool_id(4, "case")
    for name in ("PY_THROW", "PY_UNWIND"):
        def callback(code, offset, error, name=name):
            if code.co_name == "body":
                print(name, type(error).__name__)
        monitoring.register_callback(4, getattr(monitoring.events, name), callback)
    g = body()
    next(g)
    monitoring.set_events(4, monitoring.events.PY_THROW | monitoring.events.PY_UNWIND)
    try:
        g.throw(KeyError)
    except KeyError:
        pass
    finally:
        monitoring.set_events(4, 0)
        monitoring.free_tool_id(4)


main()
