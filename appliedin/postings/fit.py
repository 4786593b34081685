"""How well a resume fits a posting. Both lanes return this."""

from typing import Literal

from pydantic import BaseModel, Field, computed_field

Status = Literal["met", "partly", "gap"]


class Requirement(BaseModel):
    text: str
    must: bool = True
    evidence: str | None = None  # Words from the resume that meet all of it.
    partial_evidence: str | None = None  # Without that: a line that shows some of it, and supports no claim.

    @computed_field  # type: ignore[prop-decorator]
    @property
    def status(self) -> Status:
        return "met" if self.evidence is not None else "partly" if self.partial_evidence else "gap"


class Fit(BaseModel):
    score: int = Field(ge=0, le=100)
    requirements: list[Requirement] = []
    summary: str = ""
    lane: Literal["built-in", "model"] = "built-in"
    unread: bool = False  # Too little of the posting could be read, so the score is no verdict on the job.
    doubts: list[str] = []  # Why the person may be unable to take the job, each with the posting's words.
    score_before_doubts: int | None = None

    @property
    def gaps(self) -> list[str]:
        """Every requirement that is not met in full."""
        return [need.text for need in self.requirements if need.evidence is None]
