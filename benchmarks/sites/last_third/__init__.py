"""The sites that were written once the form engine was built, and without reading it."""
