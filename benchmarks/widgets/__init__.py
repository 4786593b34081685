"""The form engine alone, on real form libraries, with each of its drivers."""
