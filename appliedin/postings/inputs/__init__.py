"""Reading the files that people bring: tables, documents and lists of addresses."""
