"""Data types, features, limits and errors that every other layer shares."""
