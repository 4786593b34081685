"""Resumes in, the truth guard, resumes out."""
