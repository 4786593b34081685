"""A summary and a cover letter put together from the person's own facts and paragraphs, with no model."""
