"""The run directory: what a run found, as stored on disk."""
