"""Reading a web page: its text, its structured data, its links, and whether its job is closed."""
