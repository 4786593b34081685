"""The guard's result for one line or sentence."""

from typing import NamedTuple

from pydantic import BaseModel

from appliedin.resume.edits import Source, TruthVerdict


class Judgement(NamedTuple):
    verdict: TruthVerdict
    reason: str  # Empty where it is supported.
    sources: list[Source]


class Finding(BaseModel):
    """A line of a checked file that is not supported."""

    text: str  # The line or sentence; for something lost, the original's line.
    reason: str
    verdict: TruthVerdict = "refused"


def worst(verdicts: list[TruthVerdict]) -> TruthVerdict:
    return "refused" if "refused" in verdicts else "unverified" if "unverified" in verdicts else "supported"
