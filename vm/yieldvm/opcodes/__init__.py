"""For each CPython version, a table from opcode names to lowerings.

Each table is written as its changes to the version before. A new version is one more module.
"""
