"""A person's name: its usual capitals, and its first and last parts."""

import re

from appliedin.phrases import matcher, phrases


def usual_capitals(name: str) -> str:
    """As forms want a name that is set in capitals: "ANA DE LA O'NEIL" gives "Ana de la O'Neil"."""
    particles = phrases("names.particles")
    found = name.split()
    if not name.isupper():
        # French resumes put the surname alone in capitals. Short words may be initials.
        shouted = [
            w for w in found if w.isupper() and ((len(w) > 3 and "." not in w) or w.lower() in particles)
        ]
        return " ".join(_capitalised(w) if w in shouted and "," not in name else w for w in found)
    return " ".join(
        word.lower() if 0 < at < len(found) - 1 and word.lower() in particles else _capitalised(word)
        for at, word in enumerate(found)
    )


def _capitalised(word: str) -> str:
    if re.fullmatch(r"II|III|IV|[B-DF-HJ-MP-TV-XZ]{2}", word) and word not in ("JR", "SR", "DR", "MR", "MS"):
        return word
    return re.sub(r"\bMc(\w)", lambda found: f"Mc{found[1].upper()}", word.title())


def has_uncertain_capitals(name: str) -> bool:
    """Whether capitals hid a spelling, as between Macdonald and MacDonald, or van and Van."""
    particles = phrases("names.particles")
    return any(word in particles or re.match(r"mac\w{3}|d['’]", word) for word in name.lower().split())


def split_name(name: str) -> tuple[str, str]:
    """The likeliest first and last names: "Dr. Ana M. de la Cruz" gives "Ana" and "de la Cruz"."""
    found = [word for word in name.split(",")[0].split() if not re.fullmatch(r"\w\.?|\(.*\)", word)]
    found = [word for word in found if not matcher("names.titles").fullmatch(word.rstrip("."))]
    particles = phrases("names.particles")
    at = next((at for at, word in enumerate(found) if at and word.lower() in particles), len(found) - 1)
    return (" ".join(found[:at]), " ".join(found[at:])) if at > 0 else (" ".join(found), "")
