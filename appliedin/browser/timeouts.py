"""How long to wait for a site. Every time-out is a multiple of one figure."""

import os

from appliedin.errors import BadInput

DEFAULT_PATIENCE = 30.0
MAX_PATIENCE = 3600.0


def patience() -> float:
    """The seconds that a page gets to load."""
    text = os.environ.get("APPLIEDIN_PATIENCE", "").strip()
    try:
        seconds = float(text or DEFAULT_PATIENCE)
    except ValueError:
        seconds = 0
    if not 0 < seconds <= MAX_PATIENCE:
        raise BadInput(
            f"APPLIEDIN_PATIENCE is {text!r}. Set it to seconds, above 0 and up to {MAX_PATIENCE:g}."
        )
    return seconds


def time_allowed() -> float:
    """The seconds that the person gets at a visible browser."""
    return max(60 * patience(), 600)
