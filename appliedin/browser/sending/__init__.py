"""Filling a form with what was approved, pressing its button once, and judging what came of it."""
