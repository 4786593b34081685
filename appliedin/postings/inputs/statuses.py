"""What a tracker's status says became of a job. The words are in `phrases/<language>/tracker.toml`."""

import re
from functools import lru_cache
from typing import Literal

from appliedin import phrases

PastOutcome = Literal["applied", "replied", "interview", "offer", "rejected", "withdrawn", "no-reply"]
# `shelved` is a row that was put away, which does not say whether it was sent.
TrackerStatus = PastOutcome | Literal["unsent", "shelved"]

# The first that fits wins, so that "rejected after interview" is a rejection.
_IN_ORDER: tuple[TrackerStatus, ...] = (
    "withdrawn",
    "rejected",
    "no-reply",
    "offer",
    "interview",
    "replied",
    "unsent",
    "applied",
    "shelved",
)
# What is left of a status when it is negated, awaited or called off.
_NEGATED: dict[TrackerStatus, TrackerStatus] = {
    "applied": "unsent",
    "offer": "rejected",
    "replied": "no-reply",
}


@lru_cache(maxsize=1024)
def read_status(text: str) -> TrackerStatus | None:
    """None if it is unknown. "No interview" and "not rejected yet" give applied; "not sent" gives unsent."""
    found: set[TrackerStatus] = set()
    for part in re.split(r"[,;(/]| [-–—] ", text.lower().replace("’", "'")):
        # In "applied - need to send thanks", what is still to do is not the application.
        sent = found - {"unsent", "shelved"}
        words = " ".join(re.findall(r"[^\W_]+(?:'t)?", part))
        for status in _IN_ORDER:
            for cue in phrases.matcher(f"tracker.{status}").finditer(words):
                found.add(_as_qualified(status, words[: cue.start()], cue[0], words[cue.end() :]))
            # A word counts once: the offer in "offer declined" is no offer.
            words = phrases.matcher(f"tracker.{status}").sub("|", words)
        found -= {"unsent"} if sent else set()
    return next((status for status in _IN_ORDER if status in found), None)


def _as_qualified(status: TrackerStatus, before: str, cue: str, after: str) -> TrackerStatus:
    def near(name: str) -> bool:
        return bool(re.search(rf"\b{phrases.pattern(f'tracker.{name}')} (\w+ ){{0,2}}$", before))

    # "Not interested" and "not started" were never sent either.
    if near("negation") and status not in ("unsent", "shelved"):
        is_open = status != "applied" and phrases.matcher("tracker.yet").search(before + after)
        return "applied" if is_open else _NEGATED.get(status, "applied")
    if status == "applied" and near("intention") and phrases.matcher("tracker.send").match(cue):
        return "unsent"
    if status in ("replied", "offer") and near("awaiting"):
        return "applied"
    if status == "interview" and phrases.matcher("tracker.called_off").search(before + after):
        return "replied"
    return status
