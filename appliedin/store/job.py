"""A job as it is stored. Defaults are left out of the stored JSON, so a default must never change."""

import json
import os
from datetime import date
from pathlib import Path
from typing import Literal

import pydantic
from pydantic import BaseModel

from appliedin.browser.results import Rehearsal, Wall
from appliedin.forms import Attachment, Field, Suggestion, Value
from appliedin.postings.fit import Fit
from appliedin.postings.posting import Posting
from appliedin.postings.screening.conditions.condition import Condition
from appliedin.resume.drafts import Draft, EmployerFact
from appliedin.resume.edits import Change, Critique, Tailoring
from appliedin.store.states import State
from appliedin.store.transitions import ReasonCode, next_state

# Where the tailor and critic loop stands. The first three mean that it is not over.
Verdict = Literal["none", "pending", "needs_work", "approved", "out_of_rounds", "unreviewed", "cut_short"]


class Setback(BaseModel):
    """Why the last try at sending came back to the person."""

    kind: Literal["blocked", "changed"]
    detail: str
    wall: Wall | None = None
    digest: str | None = None  # Of the content that the site turned down.


class Unmatched(BaseModel):
    value: Value
    problem: str


class Written(BaseModel):
    """An essay or a cover letter."""

    text: str
    drafted_for: str = ""  # Set on a model's draft: the resume and notes that it rests on.


class Dossier(BaseModel):
    """What the nodes have made. Each `_for` is a fingerprint of the inputs that the work was done with."""

    origin: Literal["file", "web", "history"] = "file"
    fetched: str = ""
    wanted: bool = False  # The person brought it back, so filters and min_score let it through.
    duplicate_of: str = ""
    screened_for: str = ""
    conditions: list[Condition] = []  # What the posting says about who can take the job.
    rank: int | None = None  # The built-in score, which orders the model's work.
    fit: Fit | None = None
    scored_for: str = ""

    form: Rehearsal | None = None
    seen_live: bool = False  # The form was read while sending, which shows more than a rehearsal can.
    advised: list[str] = []  # Fields that the model has been asked about.
    mapped: dict[str, str] = {}  # For a field's id, the fact that the model takes it to ask for.
    cited: dict[str, Suggestion] = {}  # For a field's id, a model's answer whose citations were checked.
    cited_for: str = ""
    written: dict[str, Written] = {}
    motive: str = ""  # The note that the person gave when asked why they want this job.
    refused_drafts: dict[str, str] = {}
    drafts: dict[str, Draft] = {}  # By field id: each sentence with its verdict and sources.
    employer_facts: list[EmployerFact] = []  # From the brief. A draft may cite them about the employer alone.
    unmatched: dict[str, Unmatched] = {}
    own_files: dict[str, str] = {}

    base: str = ""  # The name of the base resume; empty for the main one.
    base_chosen: bool = False  # By the person, so scoring leaves it.
    proposals: list[Change] = []  # Changes that are printed only once the person accepts them.
    tailoring: Tailoring = pydantic.Field(default_factory=Tailoring)
    rounds: int = 0
    verdict: Verdict = "none"
    critique: Critique | None = None
    send_original: bool | None = None  # None follows the profile.

    rendered_for: str = ""
    resume_pdf: str | None = None
    upload: Attachment | None = None
    letters: dict[str, str] = {}
    changes: list[Change] = []
    render_notes: list[str] = []

    fields: list[Field] = []
    answered_on: date | None = None
    digest: str | None = None
    warnings: list[str] = []
    setback: Setback | None = None
    tries: int = 0  # Claims that closed unfiled. Part of the digest, so that a spent one cannot be replayed.
    receipt: str | None = None
    outdated: list[str] = []  # Sent answers that a later change of facts has overtaken.

    paused: str = ""
    failures: int = 0
    budget_from: int = 0  # Model calls up to this event belong to an earlier budget.


class Job(BaseModel):
    id: str
    state: State = "queued"
    reason_code: ReasonCode = "added"
    reason: str = ""
    stamp: str = ""  # The person's files and answers, as they were when this job was last assembled.
    held: bool = False
    version: int = 0
    posting: Posting
    dossier: Dossier

    @property
    def name(self) -> str:
        return " at ".join(filter(None, (self.posting.title, self.posting.company))) or self.posting.url

    @property
    def score(self) -> int | None:
        fit = self.dossier.fit
        return fit.score if fit and not fit.unread else None

    @property
    def questions(self) -> list[Field]:
        return [field for field in self.dossier.fields if field.is_open]

    @property
    def wall(self) -> Wall | None:
        found = self.dossier.setback or self.dossier.form
        return found.wall if found else None

    def moved(self, old: Path, new: Path) -> "Job":
        """The same job with its files in another folder."""
        before, after = (json.dumps(f"{folder}{os.sep}", ensure_ascii=False)[:-1] for folder in (old, new))
        return Job.model_validate_json(self.model_dump_json().replace(before, after))

    def transition(self, code: ReasonCode, reason: str) -> None:
        """The only way to change the state. `reason` says the same as `code`, as a sentence to show."""
        self.state = next_state(self.state, code)
        self.reason_code, self.reason = code, reason
