"""Finding postings, telling them apart, filtering and scoring them."""
