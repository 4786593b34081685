"""How AppliedIn should work for this person."""

from typing import Literal

from pydantic import Field

from appliedin.profile.table import Table


class ResumeSettings(Table):
    theme: Literal["classic", "modern"] = "classic"
    paper: Literal["auto", "a4", "letter"] = "auto"
    format: Literal["pdf", "docx"] = "pdf"
    send_original: bool = False


class Budget(Table):
    """Caps on model use. Money counts only where prices are set."""

    job_calls: int = Field(default=12, ge=1, le=12)
    job_tokens: int = Field(default=100_000, ge=1)
    job_seconds: float = Field(default=900, gt=0)
    job_money: float | None = Field(default=None, gt=0)
    run_calls: int = Field(default=200, ge=1)
    run_tokens: int = Field(default=1_000_000, ge=1)
    run_seconds: float = Field(default=3600, gt=0)
    run_money: float | None = Field(default=None, gt=0)
    input_price: float | None = Field(default=None, ge=0)  # For a million tokens.
    output_price: float | None = Field(default=None, ge=0)


class Queue(Table):
    review_limit: int = Field(default=25, ge=1)
    parallel: int = Field(default=8, ge=1, le=32)
    follow_up_days: int = Field(default=10, ge=1)
    notify: list[str] = []  # Apprise URLs.
