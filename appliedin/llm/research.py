"""Asks a model to turn passages from an employer's pages into claims. It is told nothing about the person."""

from pydantic import BaseModel

from appliedin.llm.client import Model
from appliedin.llm.prompting import fenced, one_line
from appliedin.research.brief import Claim, ResearchQuestion

MAX_CLAIMS = 12


class ProposedClaim(BaseModel):
    question: str
    text: str
    quote: str
    url: str


class ClaimsReply(BaseModel):
    claims: list[ProposedClaim]


def propose_claims(
    model: Model, employer: str, questions: list[ResearchQuestion], passages: list[Claim], rejected: list[str]
) -> list[Claim]:
    """Unchecked proposals. `rejected` says why those of the last round were dropped."""
    data = fenced(
        employer=one_line(employer, 200),
        questions="\n".join(f"{question.topic}: {one_line(question.text, 300)}" for question in questions),
        passages="\n".join(f"{passage.url} {passage.quote}" for passage in passages),
        rejected="\n".join(rejected),
    )
    topics = {str(question.topic): question.topic for question in questions}
    return [
        Claim(topic=topics[claim.question], text=one_line(claim.text, 450), quote=claim.quote, url=claim.url)
        for claim in model.ask("synthesize", data, ClaimsReply).claims[:MAX_CLAIMS]
        if claim.question in topics
    ]
