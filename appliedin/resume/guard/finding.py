"""What the guard reports about a file or a draft."""

from pydantic import BaseModel


class Finding(BaseModel):
    text: str  # The offending line or sentence; for something lost, the original's line.
    reason: str
