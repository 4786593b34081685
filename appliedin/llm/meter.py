"""How model use is counted and capped, and the ways in which a model can fail."""

from typing import Protocol

from pydantic import BaseModel

from appliedin.errors import AppliedInError


class Call(BaseModel):
    """One HTTP request to the model's server."""

    purpose: str
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0
    note: str = ""  # What went wrong, or that the tokens are estimated.


class OverBudget(AppliedInError):
    """A cap on model use is reached. The job can be resumed."""


class ModelError(AppliedInError):
    """The model gave no usable reply. This is never a low score or an approval."""


class ModelPaused(ModelError):
    """The server's rate limit or quota is reached. The job can be resumed."""


class Meter(Protocol):
    def admit(self) -> float:
        """Called before every request. Gives the seconds left, or raises OverBudget."""

    def record(self, call: Call) -> None:
        """Called after every request, failed ones too."""

    def retrying(self, why: str) -> None:
        """Called when a request is about to be made again."""
