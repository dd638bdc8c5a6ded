"""`sys.settrace`, `sys.setprofile` and `sys.monitoring` for guest code.

The host keeps the tools, their events and their callbacks, and reports its own frames. Each
callback is registered inside a forwarder, which hides the VM's frames from it. While a forwarder
exists, programs run in their instrumented form, which fires the events of guest frames.
"""
