"""Sides that compile Python to C. A new one is a `Compiler` subclass and a row in `registry`."""
