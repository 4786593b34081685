"""The lists of `phrases/<language>/mail.toml` as expressions."""

import re
from functools import cache

from appliedin import phrases

_BOUNDARY = r"(?:(?<!\w)|(?!\w))"


@cache
def cues(name: str, language: str | None = None) -> re.Pattern[str]:
    """For folded text. Hundreds are needed, and `phrases.matcher` is slow to compile for unspaced scripts."""
    return re.compile(f"{_BOUNDARY}{phrases.pattern(f'mail.{name}', language)}{_BOUNDARY}")
