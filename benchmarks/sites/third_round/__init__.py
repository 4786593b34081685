"""Sites written after the faults of the second round had been fixed."""
