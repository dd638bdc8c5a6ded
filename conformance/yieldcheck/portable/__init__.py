"""Code that runs inside the implementation under test, so within MicroPython's syntax."""
