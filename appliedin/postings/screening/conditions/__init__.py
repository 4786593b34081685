"""What a posting says about who can take the job, read as typed facts with their quotes."""
