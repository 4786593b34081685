"""LaTeX sources as lines."""
