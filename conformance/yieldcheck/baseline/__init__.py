"""Baselines: TOML files of known divergences."""
