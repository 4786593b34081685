"""Sending from the person's own browser: the extension fills what they approved, and they press Submit."""

from appliedin.extension.health import check_link, loading_steps
from appliedin.extension.installer import install, is_installed, uninstall
from appliedin.services.own_browser.routing import (
    is_default,
    is_offered,
    is_open,
    is_possible,
    open_tab,
    url_for,
    waiting,
)

__all__ = [
    "check_link",
    "install",
    "is_default",
    "is_installed",
    "is_offered",
    "is_open",
    "is_possible",
    "loading_steps",
    "open_tab",
    "uninstall",
    "url_for",
    "waiting",
]
