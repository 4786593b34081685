"""Names from the profile file and the database, as words. Reasons that were stored earlier hold them."""

import re

from appliedin.answers.source_words import source_words
from appliedin.store.states import STATE_WORDS

_WORDS: dict[str, str] = {
    **{str(state): words for state, words in STATE_WORDS.items() if "_" in state},
    "min_score": "your lowest score",
    "titles": "your list of job titles",
    "exclude_titles": "your list of titles to leave out",
    "locations": "your list of places",
    "exclude_locations": "your list of places to leave out",
    "radius_km": "your distance",
    "remote": "your choice on remote work",
    "exclude_companies": "your list of employers to leave out",
    "exclude_words": "your list of words to leave out",
    "min_pay": "your lowest pay",
    "max_age_days": "your limit on a posting's age",
    "max_per_company": "your limit for one employer",
    "review_limit": "your limit",
    "follow_up_days": "your wait before a follow-up",
    "notify": "your notification addresses",
}
_NAME = re.compile(r"(?<![\w./@-])(?:(?:search|queue)\.([a-z_]+)|([a-z]+(?:_[a-z]+)+))(?![\w/@-])")
_LANE = re.compile(r"(?<=This run) \((?:built-in|model) lane[^)]*\)")
_FLAGS = re.compile(r" \(--[a-z][^)]*\)|; with --[a-z][^.]*")
_CAP = re.compile(r"\bbudget\.(job|run)_([a-z]+)\b")
_BULLET = re.compile(r"\b(work|volunteer|projects)\.(\d+)\.(\d+)\b")
_ENTRY = {"work": "job", "volunteer": "voluntary role", "projects": "project"}
_FILE = re.compile(r"(?:^|(?<=; ))(?=(?:profile|resume): )")


def plain_words(text: str) -> str:
    """For example, "58 is under min_score" gives "58 is under your lowest score"."""
    text = _FILE.sub("your ", source_words(text))
    text = _NAME.sub(lambda found: _WORDS.get(found[1] or found[2], found[0]), text)
    text = _FLAGS.sub("", _LANE.sub("", text))
    text = _CAP.sub(r"your limit on a \1's \2", text)
    return _BULLET.sub(lambda at: f"line {int(at[3]) + 1} of {_ENTRY[at[1]]} {int(at[2]) + 1}", text)
