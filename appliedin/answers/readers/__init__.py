"""One reader a subject. Each accounts for every word of a question, or passes it by."""
