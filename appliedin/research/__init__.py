"""Research on an employer: reading its pages, picking quotes, and checking claims against them."""
