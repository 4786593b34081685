"""A resume as a PDF or a Word file, checked by reading it back."""
