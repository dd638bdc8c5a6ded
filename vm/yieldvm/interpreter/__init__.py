"""The evaluation loop, what its instructions do, and tracing."""
