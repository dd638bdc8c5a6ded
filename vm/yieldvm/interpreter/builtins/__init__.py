"""Replacements for the builtins that act on their caller's frame or on the interpreter's state.

Each takes the calling frame, the builtin that it replaces, and the call's arguments.
"""
