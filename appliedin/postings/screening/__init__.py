"""The separate tests that the filters apply to a posting."""
