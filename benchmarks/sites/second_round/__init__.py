"""Sites written after the last third had been fixed, without reading the form engine."""
