"""The workflow: its state, one module a node, the edges and the wiring."""
