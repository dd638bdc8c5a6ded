"""From two traces to divergences."""
