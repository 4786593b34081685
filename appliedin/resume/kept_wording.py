"""Wording that the person accepted once, and so is not asked about again."""

from appliedin.phrases import matcher
from appliedin.resume.drafts import Sentence
from appliedin.resume.edits import Change, Edit, KeptWording
from appliedin.resume.guard.prose import ProseGuard
from appliedin.resume.language import language_of
from appliedin.resume.schema import SUMMARY
from appliedin.resume.sources import CareerRecord, EmployerRecord, is_about_employer, sentences


def from_change(change: Change) -> list[KeptWording]:
    """A merge or a cut suits one job's page, and is not kept."""
    sources = [source.text for source in change.sources]
    if change.id == SUMMARY:
        standalone = [sentence for sentence in sentences(change.after) if not _points_back(sentence)]
        return [KeptWording(text=sentence, sources=sources) for sentence in standalone]
    return [KeptWording(line=change.before, text=change.after, sources=sources)] * (change.kind == "changed")


def from_sentence(sentence: Sentence, employer: EmployerRecord) -> list[KeptWording]:
    """What is true of one employer, as "I have used your app for years", rests on that job's posting too."""
    if sentence.settled or not sentence.acceptable or _points_back(sentence.text):
        return []
    sources = [source.text for source in sentence.sources]
    # A sentence with no source of the person's, or in another language, may be about anything.
    is_general = (
        not all(map(is_about_employer, sentence.sources))
        and language_of(sentence.text * 3) == "en"
        and not matcher("prose.addresses_employer", "en").search(sentence.text)
        and not (employer.name and employer.name in sentence.text)
    )
    tie = [] if is_general else [employer.facts["posting"].text]
    return [KeptWording(text=sentence.text, sources=list(dict.fromkeys(sources + tie)))]


def _points_back(sentence: str) -> bool:
    """One that opens with "It" or "In that role" means something else after another sentence."""
    return any(matcher(f"prose.{key}", "en").match(sentence) for key in ("points_back", "same_place"))


class AcceptedWording:
    """The kept wording whose sources all still stand."""

    def __init__(
        self, kept: list[KeptWording], record: CareerRecord, employer: EmployerRecord | None = None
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
