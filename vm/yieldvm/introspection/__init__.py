"""What code sees of a frame."""
