"""Reading a resume from whatever file the person has."""
