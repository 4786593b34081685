"""Small employers' pages, as their site builders and their own hands lay them out."""
