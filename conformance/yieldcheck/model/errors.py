"""The one exception that the command line turns into a message and exit status 2."""


class YieldcheckError(Exception):
    """Bad usage, bad input, or a side that cannot run. The message names the cause."""
