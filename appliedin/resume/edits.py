"""What tailoring proposes. It can name lines and orders alone, so fixed fields are out of its reach."""

from hashlib import sha256
from typing import Literal

from pydantic import BaseModel

Run = tuple[Literal["same", "cut", "new"], str]
TruthVerdict = Literal["supported", "unverified", "refused"]
Author = Literal["model", "person", "assembled"]  # "assembled": put together by code from the resume's facts.

SECTIONS = ("work", "projects", "volunteer", "education", "skills", "certificates", "awards", "publications")


def content_key(*parts: str) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:12]


class Source(BaseModel):
    """Something that a written line rests on."""

    id: str  # As in "work.0.2", "work.0", "skills.1", "note.3" or "posting.7".
    text: str


class Edit(BaseModel):
    id: str  # A line's id. The person may also name a position past the end of a role, to add a bullet.
    text: str
    requirement: str = ""  # What in the posting it serves.
    by: Author = "model"
    cites: list[str] = []  # The ids of its sources, besides the line itself.
    merges: list[str] = []  # Other bullets of the role that it takes the place of.
    leave_out: bool = False  # The line is not printed.
    reviewed: bool = False  # The critic read it against its sources and agreed.
    accepted: bool = False  # The person saw it beside its sources and accepted it.


class Refusal(BaseModel):
    id: str
    text: str
    reason: str


class Tailoring(BaseModel):
    edits: list[Edit] = []
    order: dict[str, list[int]] = {}  # For "work.0" or "skills.1": old positions, in their new order.
    serves: dict[str, str] = {}  # For a bullet's id: the requirement that moved it up.
    refused: list[Refusal] = []
    sections: list[str] = []  # Names from SECTIONS, in the order to print them. The rest follow as usual.
    anchors: dict[str, str] = {}  # What the ids in the person's own edits stood for when they were made.


class Change(BaseModel):
    """A line that was reworded, added, left out or moved, or a list in a new order."""

    id: str
    before: str
    after: str
    requirement: str = ""
    by: Author | Literal["order"] = "order"  # "order": no word is new.
    moved_from: int | None = None  # Positions within the role, from 0. None unless it moved up.
    moved_to: int | None = None
    words: list[Run] = []  # Runs of words, to be joined with spaces.
    kind: Literal["changed", "added", "merged", "left_out"] = "changed"
    where: str = ""  # Its place on the page, as in "Nurse at Mercy Hospital".
    verdict: TruthVerdict | None = None  # None where no model wrote it.
    reason: str = ""  # What the guard could not verify.
    sources: list[Source] = []

    @property
    def key(self) -> str:
        """Names these exact words, so that an acceptance cannot reach any others."""
        return content_key(self.id, self.before, self.after)


class KeptWording(BaseModel):
    """Words that the person accepted. They hold for as long as all their sources do."""

    id: int = 0
    line: str = ""  # The bullet that it rewords. Empty for a sentence of a summary, letter or essay.
    text: str
    sources: list[str] = []


class Critique(BaseModel):
    aligned: bool
    truthful: bool
    bullets_preserved: bool
    feedback: list[str] = []

    @property
    def approved(self) -> bool:
        return self.aligned and self.truthful and self.bullets_preserved
