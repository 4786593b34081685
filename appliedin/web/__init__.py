"""The inbox in a browser. It shows what the desk knows and calls the desk to act; it decides nothing."""
