"""What tailoring proposes. It can name bullets and nothing else, so fixed fields are out of its reach."""

from typing import Literal

from pydantic import BaseModel

Run = tuple[Literal["same", "cut", "new"], str]


class Edit(BaseModel):
    id: str  # A bullet's id.
    text: str
    requirement: str = ""  # What in the posting it serves.
    by: Literal["model", "person"] = "model"


class Refusal(BaseModel):
    id: str
    text: str
    reason: str


class Tailoring(BaseModel):
    edits: list[Edit] = []
    order: dict[str, list[int]] = {}  # For "work.0" or "skills.1": old positions, in their new order.
    serves: dict[str, str] = {}  # For a bullet's id: the requirement that moved it up.
    refused: list[Refusal] = []


class Change(BaseModel):
    """A line that was reworded or moved up, or a list of skills in a new order."""

    id: str
    before: str
    after: str
    requirement: str = ""
    by: Literal["model", "person", "order"] = "order"  # "order": no word is new.
    moved_from: int | None = None  # Positions within the role, from 0. None unless it moved up.
    moved_to: int | None = None
    words: list[Run] = []  # Runs of words, to be joined with spaces.


class Critique(BaseModel):
    aligned: bool
    truthful: bool
    bullets_preserved: bool
    feedback: list[str] = []

    @property
    def approved(self) -> bool:
        return self.aligned and self.truthful and self.bullets_preserved
