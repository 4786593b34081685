"""Behaviours of real employers' software that are easy to get wrong, each rebuilt as a small site."""
