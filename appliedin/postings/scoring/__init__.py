"""The built-in lane: how well a resume fits a posting, with no model."""
