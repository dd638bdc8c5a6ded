"""The command line: the parser in `main`, and one module for each command."""
