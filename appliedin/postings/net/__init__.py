"""Fetching politely, within limits, and never from a private address on a stranger's word."""
