"""Reading, filling and sending forms in a real browser."""
