"""Practice sites that behave like the large hiring systems, traffic included."""
