"""An answer's source in words. The stored source names keys, which scripts rely on."""

import re

_KEY = r"[a-z_]+(?:\.\w+)+"
_KEYS = re.compile(rf"\b(profile|resume): ({_KEY}(?:, {_KEY})*)")
_ENTRIES = {"work": "job", "education": "school", "references": "referee"}
# The tables whose keys say enough alone.
_UNSAID = ("person", "basics", "location", "availability")
_WORDS = {
    "authorization": "work rights",
    "experience_years": "years of experience",
    "self_identification": "self-identification",
    "profiles": "links",
    "url": "website",
    "position": "title",
    "complete": "the list is complete",
}


def source_words(source: str) -> str:
    """For example, "resume: work.0.position" gives "resume: job 1, title"."""
    source = source.replace('profile: answers."', 'profile: your answer to "')
    return _KEYS.sub(lambda found: f"{found[1]}: {'; '.join(map(_key_words, found[2].split(', ')))}", source)


def _key_words(key: str) -> str:
    table, *rest = key.split(".")
    if rest and rest[0].isdigit():
        table = f"{_ENTRIES.get(table, table)} {int(rest.pop(0)) + 1}"
    said = [part for part in (table, *rest) if part not in _UNSAID]
    return ", ".join(_WORDS.get(part, part.replace("_", " ")) for part in said)
