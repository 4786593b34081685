"""How long to wait for a site. Every time-out is a multiple of one figure."""

import os

from appliedin.errors import BadInput

DEFAULT_TIMEOUT = 30.0
MAX_TIMEOUT = 3600.0


def page_timeout() -> float:
    """The seconds that a page gets to load. APPLIEDIN_PATIENCE is another name for APPLIEDIN_TIMEOUT."""
    name = "APPLIEDIN_TIMEOUT" if os.environ.get("APPLIEDIN_TIMEOUT", "").strip() else "APPLIEDIN_PATIENCE"
    text = os.environ.get(name, "").strip()
    try:
        seconds = float(text or DEFAULT_TIMEOUT)
    except ValueError:
        seconds = 0
    if not 0 < seconds <= MAX_TIMEOUT:
        raise BadInput(f"{name} is {text!r}. Set it to seconds, above 0 and up to {MAX_TIMEOUT:g}.")
    return seconds


def time_allowed() -> float:
    """The seconds that the person gets at a visible browser."""
    return max(60 * page_timeout(), 600)
