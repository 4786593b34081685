"""How well a resume fits a posting. Both lanes return this."""

from typing import Literal

from pydantic import BaseModel, Field


class Requirement(BaseModel):
    text: str
    must: bool = True
    evidence: str | None = None  # Words from the resume; None makes it a gap.


class Fit(BaseModel):
    score: int = Field(ge=0, le=100)
    requirements: list[Requirement] = []
    summary: str = ""
    lane: Literal["built-in", "model"] = "built-in"

    @property
    def gaps(self) -> list[str]:
        return [need.text for need in self.requirements if need.evidence is None]
