"""Help with writing an essay or a letter: what bears on it, and a motive that is kept for next time."""

from typing import NamedTuple

from appliedin.errors import BadInput
from appliedin.forms import Field, as_text
from appliedin.graph.drafting import wants_own_words
from appliedin.graph.inputs import Inputs
from appliedin.graph.written import record_of
from appliedin.llm.settings import ModelSettings
from appliedin.phrases import matcher
from appliedin.postings.scoring.bullet_order import highlights
from appliedin.profile.load import parse_profile
from appliedin.profile.writing import with_values
from appliedin.resume.edits import Source
from appliedin.resume.guard.terms import shared, word_keys
from appliedin.services import onboarding, resume_edits
from appliedin.services.fact_files import profile_text
from appliedin.store.job import Job
from appliedin.store.states import SENT, WAITING
from appliedin.store.store import Store

MOST_BULLETS, MOST_NOTES, MOST_EARLIER = 6, 5, 3
MAX_NOTE = 2000
RECENT_JOBS = 200  # Earlier answers are looked for in so many.
_ALIKE = 0.3  # The share of two questions' words that they must have in common.


class EarlierAnswer(NamedTuple):
    question: str
    employer: str
    text: str


class EssayHelp(NamedTuple):
    question: str
    help: str
    limit: int | None  # In characters.
    lines: list[Source]
    earlier: list[EarlierAnswer]
    text: str  # What to start from.
    own_words_only: bool


def essay_help(store: Store, job: Job, field: Field) -> EssayHelp:
    record, dossier = record_of(job, Inputs(store)), job.dossier
    best = highlights(record.resume, dossier.fit, job.posting).bullets if dossier.fit else []
    asked = matcher("prose.question_frame", "en").sub("", f"{field.label} {field.help}")
    bullets = sorted(
        record.of_kind("bullet"),
        key=lambda fact: (-shared(asked, fact.text), best.index(fact.id) if fact.id in best else len(best)),
    )
    notes = sorted(record.of_kind("note"), key=lambda fact: -shared(asked, fact.text))[:MOST_NOTES]
    lines = [
        fact.source
        for fact in (*bullets[:MOST_BULLETS], *(each for each in record.of_kind("note") if each in notes))
    ]
    draft = dossier.drafts.get(field.id)
    text = _text_of(job, field) or (draft.acceptable_text if draft else "")
    limit = field.max_length if field.kind != "file" else None
    return EssayHelp(
        field.label, field.help, limit, lines, _earlier(store, job, field), text, wants_own_words(job)
    )


def can_draft(field: Field) -> bool:
    """A letter can be assembled with no model."""
    return field.topic == "cover_letter" or (field.topic == "essay" and ModelSettings.from_env() is not None)


def add_note(store: Store, text: str, job_id: str | None = None, field_id: str | None = None) -> None:
    """Keeps a motive or a story as a paragraph of the profile's notes. Given a job, drafts again with it."""
    text, path = " ".join(text.split()), store.home.profile
    if not 0 < len(text) <= MAX_NOTE:
        raise BadInput(
            f"A note needs 1 to {MAX_NOTE:,} characters. Put a longer one in your profile's notes."
        )
    text += "." * text[-1].isalnum()
    before = profile_text(store.home)
    notes = parse_profile(before, str(path)).notes.strip()
    if text not in notes:
        onboarding.save_profile(store, with_values({("notes",): f"{notes}\n\n{text}".strip()}, before))
    if job_id:
        resume_edits.draft(store, job_id, field_id, motive=text)


def _text_of(job: Job, field: Field) -> str:
    if field.kind != "file":
        return as_text(field.answer)
    written = job.dossier.written.get(field.id)
    return written.text if written and field.answer else ""


def _earlier(store: Store, job: Job, field: Field) -> list[EarlierAnswer]:
    """Answers to like questions, the closest first. A draft counts only once it has been sent."""
    others = sorted((each for each in store.jobs.ids(*WAITING, *SENT) if each != job.id), key=int)[
        -RECENT_JOBS:
    ]
    found: dict[str, tuple[float, EarlierAnswer]] = {}
    for other in store.jobs.each(others[::-1]):
        for old in other.dossier.fields:
            text = _text_of(other, old) if old.topic == field.topic else ""
            if text and (other.state in SENT or not old.draft):
                mine, theirs = (
                    word_keys(each.label) - word_keys(owner.posting.company)
                    for each, owner in ((field, job), (old, other))
                )
                likeness = (
                    1
                    if field.topic == "cover_letter"
                    else len(mine & theirs) / max(1, min(len(mine), len(theirs)))
                )
                found[text] = likeness, EarlierAnswer(old.label, other.posting.company, text)
    ranked = sorted(found.values(), key=lambda each: -each[0])
    return [answer for likeness, answer in ranked if likeness >= _ALIKE][:MOST_EARLIER]
