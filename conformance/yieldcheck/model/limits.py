"""What a case may use. docs/reference.md states these to users."""

SCRIPT_BYTES = 1 << 20
TOML_BYTES = 16 << 20  # a baseline or a pyproject.toml
OUTPUT_BYTES = 4 << 20  # what one case or script prints, its trace included
MEMORY_BYTES = 1 << 30  # resident, summed over a side's processes
# sides/timeouts.py scales the next three by a side's measured speed and by `timeout_scale`.
CASE_SECONDS = 5.0  # over a thousand times what a generated case needs
SCRIPT_SECONDS = 10.0
START_SECONDS = 60.0  # for a side's first script; a Python on the JVM needs a quarter of it
BUILD_SECONDS = 300.0  # a compiler target's largest build takes about ten
BUILD_MEMORY_BYTES = 4 << 30
CONNECT_SECONDS = 10.0  # to a cluster's scheduler
WORKERLESS_SECONDS = 60.0  # a cluster may still be starting, or replacing its workers
