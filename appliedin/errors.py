"""Errors meant for the person. Each message names the cause and the fix; anything else is a bug."""


class AppliedInError(Exception):
    """Something failed for a reason that the person can act on."""

    exit_code = 1


class BadInput(AppliedInError):
    """A file, an argument or an answer cannot be used as given."""

    exit_code = 2
