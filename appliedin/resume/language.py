"""Which language a resume or a posting is written in, and the fixed words that are printed in it."""

import re
from collections import Counter
from functools import lru_cache

from appliedin.phrases import languages, lists
from appliedin.resume.schema import Resume

_LEAST_SIGNS = 3


@lru_cache(maxsize=256)
def language_of(text: str) -> str:
    """By its commonest small words: "Leitung von Projekten und Teams für die Stadt" gives "de"."""
    counts = Counter(re.findall(r"[^\W\d]+", text[:20_000].lower()))
    scores = {
        code: sum(counts[word] for word in lists("printing", code).get("small_words", []))
        for code in languages()
    }
    best = max(scores, key=scores.__getitem__)
    # Foreign names in an English text bring small words of their own.
    return best if scores[best] >= max(_LEAST_SIGNS, 2 * scores["en"]) else "en"


def resume_language(resume: Resume) -> str:
    """JSON Resume's `meta.language` where we can print it, else that of its own sentences."""
    meta = (resume.model_extra or {}).get("meta")
    stated = str(meta.get("language", ""))[:2].lower() if isinstance(meta, dict) else ""
    if stated in languages() and lists("printing", stated):
        return stated
    entries = [entry for _, entry in resume.groups()]
    lines = [
        resume.basics.summary,
        *(line for entry in entries for line in (entry.summary, *entry.highlights)),
    ]
    return language_of("\n".join(lines))


def printed(key: str, language: str, **values: str) -> str:
    """A heading or a fixed sentence from printing.toml: `printed("work", "de")` gives "Berufserfahrung"."""
    return (lists("printing", language).get(key) or lists("printing", "en")[key])[0].format(**values)
