"""What describes a site: its questions with the person's answers, its routes, its proof and its ending."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from playwright.sync_api import Page

    from benchmarks.sites.applicant import Attempt
    from benchmarks.sites.server import Backend

Kind = Literal[
    "text", "email", "tel", "url", "textarea", "date", "select", "radio", "multi", "checkbox", "file"
]
Answer = str | list[str]
# A job's final state, or "email": nothing is filed, and a draft with the resume waits in the home.
Ending = Literal["applied", "blocked", "closed", "uncertain", "email"]


@dataclass(frozen=True)
class Question:
    """One line of a site's answer sheet."""

    name: str  # Its key in a filing.
    label: str  # As the page words it. The person recognises the question by this.
    answer: Answer = ""  # An option's label, Yes or No for a lone box, or a date as YYYY-MM-DD.
    kind: Kind = "text"
    options: Mapping[str, str] = field(default_factory=dict)  # From the value that is filed to its label.
    required: bool = True
    known: bool = False  # The profile holds it and the wording is plain, so the person should not be asked.
    date_format: str = "%Y-%m-%d"  # How the site shows and files a date.
    capitals: bool = False  # The site writes it in capitals, whatever is typed.
    other_labels: Sequence[str] = ()  # Other words on the page that a person would know it by.
    complaint: str = ""  # The server's words when it refuses the first answer.
    correction: str = ""  # What the person answers once it has.

    @property
    def final_answer(self) -> Answer:
        return self.correction or self.answer


@dataclass(frozen=True)
class Site:
    name: str
    about: str
    questions: Sequence[Question]
    routes: "Callable[[Backend], None]"  # Adds the site's routes, once for each start.
    proof: "Callable[[Page], None]"  # Plain Playwright, from the posting to the site's last word.
    ending: Ending = "applied"
    approvals: int = 1  # The most that the site makes necessary.
    second_try: bool = False  # It turns the first try away through nobody's fault, so the person tries again.
    discards: bool = False  # It ends `uncertain` with nothing filed: its words could mean either.
    disk_fills: bool = False  # From the moment of filing, the product can write to no file.
    check: "Callable[[Attempt], str | None] | None" = None  # A further demand. Returns what fell short.
