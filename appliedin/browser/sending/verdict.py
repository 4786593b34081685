"""What the judge makes of a press."""

from dataclasses import dataclass, field
from typing import Literal

from appliedin.browser.results import Wall

# How long a verdict must stand before it is taken, as a share of the page time-out.
AT_ONCE, BRIEFLY, A_WHILE, FULLY = 0.0, 1 / 60, 1 / 5, 1.0


@dataclass(frozen=True)
class SubmitVerdict:
    kind: Literal["applied", "further", "blocked", "closed", "uncertain"]
    detail: str
    stands: float = AT_ONCE
    wall: Wall | None = None
    is_question: bool = False  # The page wants a yes before it sends.
    faults: dict[str, str] = field(default_factory=dict)  # The site's words, by the page's id of the field.
    # The reply was good and the page's structure has no objection, but no known words say it arrived.
    needs_reading: bool = False


CAPTCHA = SubmitVerdict("blocked", "The site shows a CAPTCHA.", wall="captcha")
