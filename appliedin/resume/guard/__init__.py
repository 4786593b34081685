"""The truth guard. A line is supported, refused, or unverified where code can show neither."""
