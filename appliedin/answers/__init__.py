"""From the person's facts to a form's answers."""
