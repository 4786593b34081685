"""Employers' replies: connecting a mailbox, reading what is new, and settling what is unclear."""
