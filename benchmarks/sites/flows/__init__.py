"""Ordinary forms, each with its own way of sending the application or of answering it."""
