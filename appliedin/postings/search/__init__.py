"""Finding postings by title and place: in the open index, and through Adzuna and USAJOBS."""
