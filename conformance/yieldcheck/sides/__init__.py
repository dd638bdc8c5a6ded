"""Sides: the implementations that run cases."""
