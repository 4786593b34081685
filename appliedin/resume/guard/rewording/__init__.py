"""Proves that a reworded line says no more than its source. What it cannot prove may still be true."""
