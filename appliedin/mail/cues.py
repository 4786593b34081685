"""The lists of `phrases/<language>/mail.toml`, which are written for folded text."""

import re

from appliedin import phrases


def cues(name: str, language: str | None = None) -> re.Pattern[str]:
    return phrases.matcher(f"mail.{name}", language)
