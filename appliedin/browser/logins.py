"""One employer's sign-in, kept as cookies in a private file. No password is stored."""

import json
import os
import re
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

_SECRET = re.compile(r"passw|pwd", re.IGNORECASE)
_COOKIE_KEYS = {"name", "value", "domain", "path"}


def load_logins(path: Path | None) -> Any:
    """A missing or damaged file only means signing in again."""
    try:
        state = json.loads(path.read_bytes()) if path else {}
        cookies = [cookie for cookie in state["cookies"] if cookie.keys() >= _COOKIE_KEYS]
        origins = [origin for origin in state["origins"] if origin.keys() >= {"origin", "localStorage"}]
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
    return {"cookies": cookies, "origins": origins}


def save_logins(state: Any, urls: list[str], path: Path) -> None:
    """Keeps what the sites at `urls` can read, and nothing of a sign-in provider's."""
    hosts = {urlsplit(url).hostname or "" for url in urls}
    cookies = [one for one in state["cookies"] if _reaches(one["domain"], hosts) and _is_harmless(one)]
    origins = [
        {"origin": one["origin"], "localStorage": list(filter(_is_harmless, one["localStorage"]))}
        for one in state["origins"]
        if urlsplit(one["origin"]).hostname in hosts
    ]
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent)
    with os.fdopen(handle, "w", encoding="utf-8") as file:
        json.dump({"cookies": cookies, "origins": origins}, file)
    Path(name).replace(path)


def _reaches(domain: str, hosts: set[str]) -> bool:
    return any(f".{host}".endswith("." + domain.lstrip(".")) for host in hosts)


def _is_harmless(item: dict[str, str]) -> bool:
    return not _SECRET.search(item["name"]) and not re.search(r'(?i)"(?:password|pwd)\\*"\s*:', item["value"])
