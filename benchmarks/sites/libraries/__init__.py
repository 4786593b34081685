"""Real form libraries from npm, with their default markup and their own validation."""
