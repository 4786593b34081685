"""What the person has told us, read once and shared by every job until it changes."""

from __future__ import annotations

from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from appliedin.errors import BadInput
from appliedin.graph.fingerprints import file_hash, fingerprint, stamp
from appliedin.profile.load import load_profile
from appliedin.profile.schema import Profile
from appliedin.resume.importers.json_resume import resume_from_json
from appliedin.resume.schema import Resume
from appliedin.store.home import Home
from appliedin.store.job import Job
from appliedin.store.store import Store
from appliedin.textfile import MB, read_text

if TYPE_CHECKING:
    from appliedin.answers.context import Context
    from appliedin.graph.eligibility import Eligibility, Obstacle
    from appliedin.postings.filters import Screen
    from appliedin.postings.scoring.score import Scorer

MAX_STORED_RESUME = 5 * MB
NO_RESUME = "There is no resume yet. Import yours with `appliedin init --resume FILE`."


def stored_profile(home: Home) -> Profile:
    return load_profile(home.profile) if home.profile.exists() else Profile()


def stored_resume(home: Home) -> Resume:
    if not home.resume.exists():
        raise BadInput(NO_RESUME)
    return resume_from_json(read_text(home.resume, MAX_STORED_RESUME, "resume"), str(home.resume))


class Inputs:
    def __init__(self, store: Store) -> None:
        # Stamped before reading, so that an edit made meanwhile counts as a later change.
        self.stamp = stamp(store)
        self.profile = stored_profile(store.home)
        self.resume = stored_resume(store.home)
        self.kept = store.answers.all()
        self.original = store.home.original()
        self.bases = {
            name: resume_from_json(text, name) for name, text in store.writing.base_resumes().items()
        }
        self.model_folder = store.home.root / "models" / "embedding"
        self.search_key = fingerprint(self.profile.search.model_dump_json(exclude_defaults=True))
        person = self.profile.person.model_dump(include={"city", "region", "country", "drivers_license"})
        # A job that the person cannot take is looked at again when one of these changes.
        self.eligibility_key = fingerprint(
            self.search_key,
            person,
            self.profile.model_dump_json(include={"authorization", "languages"}),
            self.profile.availability.willing_to_relocate,
            self.resume.basics.location.model_dump_json(),
        )
        # A new phone number needs a new PDF, but no new score or tailoring.
        self.career_key = fingerprint(
            self.resume.career_lines(),
            [line.id for line in self.resume.bullets()],
            *[(name, base.career_lines()) for name, base in self.bases.items()],
        )
        self.drafts_key = fingerprint(self.career_key, self.profile.notes)
        self.print_key = fingerprint(
            self.resume.as_json(),
            self.profile.resume.model_dump_json(exclude_defaults=True),
            file_hash(self.original),
            *[base.as_json() for base in self.bases.values()],
        )

    @cached_property
    def scorer(self) -> Scorer:
        from appliedin.postings.scoring.score import Scorer

        return Scorer(self.resume)

    @cached_property
    def scorers(self) -> dict[str, Scorer]:
        """By the name of the base resume. The main one's is empty."""
        from appliedin.postings.scoring.score import Scorer

        return {"": self.scorer} | {name: Scorer(base) for name, base in self.bases.items()}

    def resume_for(self, job: Job) -> Resume:
        """The job's base resume, under the main one's name and contact details."""
        if (base := self.bases.get(job.dossier.base)) is None:
            return self.resume
        own = {"label": base.basics.label, "summary": base.basics.summary}
        return base.model_copy(update={"basics": self.resume.basics.model_copy(update=own)})

    @cached_property
    def screen(self) -> Screen:
        from appliedin.postings.filters import Screen

        return Screen(self.profile.search, date.today())

    @cached_property
    def eligibility(self) -> Eligibility:
        from appliedin.graph.eligibility import Eligibility

        return Eligibility(self.profile, self.resume, lambda: self.scorer.candidate)

    def obstacles(self, job: Job) -> list[Obstacle]:
        """Why the person may be unable to take the job, by what they say today."""
        return self.eligibility.obstacles(job.posting, job.dossier.conditions)

    def context(self, job: Job, today: date | None = None) -> Context:
        from appliedin.answers.context import Context

        return Context(
            profile=self.profile,
            resume=self.resume,
            posting=job.posting,
            kept=self.kept,
            job_id=job.id,
            model_folder=self.model_folder,
            today=today or date.today(),
        )

    def sends_original(self, job: Job) -> bool:
        chosen = job.dossier.send_original
        return self.profile.resume.send_original if chosen is None else chosen
