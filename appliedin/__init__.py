"""A job-application agent that sends only what you approved, and only once.

The supported interface is the `appliedin` command and its JSON. Every Python module is internal.
"""
