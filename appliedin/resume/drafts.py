"""A drafted essay or cover letter, as sentences that each carry a verdict and their sources."""

from typing import Literal

from pydantic import BaseModel

from appliedin.resume.edits import Source, TruthVerdict, content_key


class EmployerFact(BaseModel):
    """A fact from research. Like the posting, it may support statements about the employer alone."""

    id: str
    text: str
    quote: str = ""
    url: str = ""


class Sentence(BaseModel):
    text: str
    gap: str = " "  # What parts it from the sentence before: a space, or one or two line breaks.
    verdict: TruthVerdict = "supported"
    reason: str = ""
    sources: list[Source] = []
    reviewed: bool = False  # The critic read it against its sources and agreed.
    accepted: bool = False  # The person accepted these words, here or for an earlier job.

    @property
    def settled(self) -> bool:
        return self.verdict == "supported" or (self.verdict == "unverified" and self.accepted)

    @property
    def acceptable(self) -> bool:
        return self.settled or (self.verdict == "unverified" and self.reviewed)


class Draft(BaseModel):
    sentences: list[Sentence] = []
    by: Literal["model", "assembled"] = "model"
    needs: str = ""  # A question for the person, whose answer in one line would make it better.

    @property
    def text(self) -> str:
        return joined(self.sentences)

    @property
    def acceptable_text(self) -> str:
        """What accepting it would send: all but the sentences that were refused or never reviewed."""
        return joined(self.sentences, keep=[sentence.acceptable for sentence in self.sentences])

    @property
    def settled(self) -> bool:
        """Nothing in it waits for the person."""
        return bool(self.sentences) and all(sentence.settled for sentence in self.sentences)

    @property
    def key(self) -> str:
        """Names these exact words, so that an acceptance cannot reach any others."""
        return content_key(self.text, self.acceptable_text)


def joined(sentences: list[Sentence], keep: list[bool] | None = None) -> str:
    """The sentences as text. A paragraph break outlives a sentence that is left out."""
    text, gap = "", ""
    for index, sentence in enumerate(sentences):
        gap = max(gap, sentence.gap, key=lambda each: (each.count("\n"), len(each)))
        if keep is None or keep[index]:
            text, gap = text + gap + sentence.text, ""
    return text.strip()
