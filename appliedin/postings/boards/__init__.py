"""The public job boards of hiring systems: one adapter each."""
