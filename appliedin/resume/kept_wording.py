"""Wording that the person accepted once, and so is not asked about again."""

from appliedin.phrases import matcher
from appliedin.resume.drafts import Sentence
from appliedin.resume.edits import Change, Edit, KeptWording
from appliedin.resume.guard.prose import ProseGuard
from appliedin.resume.schema import SUMMARY
from appliedin.resume.sources import CareerRecord, Employer, sentences


def from_change(change: Change) -> list[KeptWording]:
    """A merge or a cut suits one job's page, and is not kept."""
    sources = [source.text for source in change.sources]
    if change.id == SUMMARY:
        return [KeptWording(text=sentence, sources=sources) for sentence in sentences(change.after)]
    return [KeptWording(line=change.before, text=change.after, sources=sources)] * (change.kind == "changed")


def from_sentence(sentence: Sentence) -> list[KeptWording]:
    """One that opens with "It" or "There" means something else after another sentence, and is not kept."""
    if sentence.settled or not sentence.acceptable or matcher("prose.points_back", "en").match(sentence.text):
        return []
    return [KeptWording(text=sentence.text, sources=[source.text for source in sentence.sources])]


class AcceptedWording:
    """The kept wording whose sources all still stand."""

    def __init__(
        self, kept: list[KeptWording], record: CareerRecord, employer: Employer | None = None
    ) -> None:
        self._record = record
        ids = {fact.text: fact.id for fact in (record.facts | (employer.facts if employer else {})).values()}
        valid = [each for each in kept if all(source in ids for source in each.sources)]
        self.sentences = [each.text for each in valid if not each.line]
        self.edits = [
            Edit(
                id=line,
                text=each.text,
                cites=[ids[text] for text in each.sources],
                reviewed=True,
                accepted=True,
            )
            for each in valid
            for line, original in record.resume.bullets()
            if each.line == original
        ]

    def covers(self, edit: Edit) -> bool:
        if edit.id != SUMMARY:
            same = any((each.id, each.text) == (edit.id, edit.text) for each in self.edits)
            return same and not (edit.merges or edit.leave_out)
        guard = ProseGuard(self._record, summary=True)
        return all(
            guard.judge(sentence).verdict == "supported" or sentence in self.sentences
            for sentence in sentences(edit.text)
        )
