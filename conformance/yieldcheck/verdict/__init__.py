"""Pass or fail, from traces and the baseline alone."""
