"""A brief as data: the questions, the pages read, and the claims with their quotes."""

from datetime import date
from typing import Literal

from pydantic import BaseModel

Topic = Literal["business", "team", "recent", "caution"]


class ResearchQuestion(BaseModel):
    topic: Topic
    text: str


class Passage(BaseModel):
    """One sentence of a page, as a reader sees it."""

    text: str
    heading: str = ""
    dated: date | None = None


class EmployerPage(BaseModel):
    url: str
    title: str = ""
    passages: list[Passage] = []
    is_posting: bool = False


class Claim(BaseModel):
    topic: Topic
    text: str
    quote: str
    url: str


class Contradiction(BaseModel):
    about: str
    claims: list[Claim]


class Brief(BaseModel):
    employer: str
    title: str  # Of the job that the team question was asked for.
    made: date
    questions: list[ResearchQuestion]
    pages: list[EmployerPage] = []
    claims: list[Claim] = []
    problems: list[str] = []  # Pages that could not be read, and a model's failure.
    by_model: bool = False
    stopped: str = ""  # Why the loop ended. Empty while it has not.

    @property
    def has_employer_pages(self) -> bool:
        return any(page.passages and not page.is_posting for page in self.pages)

    @property
    def unanswered(self) -> list[ResearchQuestion]:
        """Finding nothing to be wary of is an answer, once the employer's own pages have been read."""
        answered = {claim.topic for claim in self.claims} | (
            {"caution"} if self.has_employer_pages else set()
        )
        return [question for question in self.questions if question.topic not in answered]


def plan_questions(company: str, title: str) -> list[ResearchQuestion]:
    name, role = company or "the employer", f"the {title} role" if title else "this role"
    texts: dict[Topic, str] = {
        "business": f"What does {name} do, and for whom?",
        "team": f"What does the team behind {role} work on?",
        "recent": f"What is recent at {name}?",
        "caution": "What should make an applicant wary?",
    }
    return [ResearchQuestion(topic=topic, text=text) for topic, text in texts.items()]
