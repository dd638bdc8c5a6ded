"""`python -m yieldvm`: the command line, which code is the guest's, and the report of a run."""
