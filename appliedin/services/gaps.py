"""Gaps as questions. What postings ask for and the resume lacks may merely have been left out."""

import re
from dataclasses import dataclass, field
from itertools import islice

from appliedin.errors import BadInput
from appliedin.graph.fingerprints import stamp
from appliedin.graph.inputs import Inputs
from appliedin.phrases import matcher
from appliedin.resume.guard.false_names import says_name
from appliedin.resume.guard.terms import keys
from appliedin.resume.schema import Certificate, Entry, Resume, Skill
from appliedin.resume.sources import CareerRecord, Position
from appliedin.services import base_resumes
from appliedin.services.gap_subjects import asked_for
from appliedin.services.refresh import context_without_model, refresh
from appliedin.services.resume_edits import MAX_LINE
from appliedin.store.job import Job
from appliedin.store.states import WAITING
from appliedin.store.store import Store

SKILLS, CERTIFICATES = "skills", "certificates"
MUST, NICE = 2, 1
NEAR_MISS = 15  # A job that was skipped for its score counts if it missed by no more than this.
MOST_JOBS = 500


@dataclass
class Gap:
    key: str
    name: str
    requirement: str  # As one posting puts it.
    jobs: list[str] = field(default_factory=list)
    musts: int = 0  # How many of those jobs require it.
    cost: float = 0

    @property
    def question(self) -> str:
        if matcher("gaps.credential").search(self.requirement):
            return f"Do you have this: {self.name}?"
        return (
            f"Have you used {self.name}? Where?"
            if not self.name.islower()
            else f"Do you have experience with {self.name}? Where?"
        )


def open_gaps(store: Store, limit: int | None = 5) -> list[Gap]:
    """Those that cost the most across the queue: a must-have counts double, and a better job for more."""
    inputs, dismissed = Inputs(store), store.writing.dismissed_gaps()
    own = "\n".join(
        line for resume in (inputs.resume, *inputs.bases.values()) for line in resume.career_lines()
    )
    gaps: dict[str, Gap] = {}
    for job in _jobs_at_stake(store, inputs):
        for need in job.dossier.fit.requirements if job.dossier.fit else []:
            for name in asked_for(need.text) if need.evidence is None else []:
                key = "-".join(re.findall(r"[\w+#]+", name.casefold()))
                gap = gaps.setdefault(" ".join(keys(name)), Gap(key, name, need.text))
                if (
                    job.id not in gap.jobs
                    and name not in job.posting.company
                    and name not in job.posting.location
                ):
                    gap.jobs.append(job.id)
                    gap.musts += need.must
                    gap.cost += (MUST if need.must else NICE) * (job.score or 0) / 100
    ranked = (
        gap
        for gap in sorted(gaps.values(), key=lambda gap: -gap.cost)
        if gap.jobs and gap.key not in dismissed
    )
    unmet = (gap for gap in ranked if not any(says_name(gap.name, line) for line in own.splitlines()))
    return list(islice(unmet, limit))


def places(store: Store) -> dict[str, str]:
    """Where an answer can go, by id."""
    roles = CareerRecord(base_resumes.load(store, base_resumes.MAIN)).roles
    lists = {SKILLS: "My skills, with no bullet", CERTIFICATES: "My certificates and licences"}
    return {role.id: role.label for role in roles.values()} | lists


def answer_gap(store: Store, key: str, place_id: str, words: str = "") -> None:
    """The answer becomes a bullet, a skill or a certificate of the person's own, and waiting jobs follow."""
    gap, words, known = _find(store, key), " ".join(words.split()), places(store)
    if place_id not in known:
        raise BadInput(f"There is no place {place_id}. Use one of: {', '.join(known)}.")
    if len(words) > MAX_LINE:
        raise BadInput(f"A line may have {MAX_LINE} characters at most.")
    if place_id not in (SKILLS, CERTIFICATES) and not words:
        raise BadInput(
            f"Say in one line what you did with {gap.name} there. It becomes a bullet of your resume."
        )
    role = CareerRecord(base_resumes.load(store, base_resumes.MAIN)).roles.get(place_id)
    for name in base_resumes.names(store):
        resume = base_resumes.load(store, name)
        _add(resume, gap.name, place_id, role, words)
        base_resumes.save(store, name, resume)
    refresh(context_without_model(store), store.jobs.stale(stamp(store)))


def dismiss_gap(store: Store, key: str) -> None:
    """The person does not have it, and is not asked again."""
    store.writing.dismiss_gap(_find(store, key).key)


def _find(store: Store, key: str) -> Gap:
    for gap in open_gaps(store, None):
        if key.casefold() in (gap.key, gap.name.casefold()):
            return gap
    raise BadInput(f"No waiting job has the gap {key}. `appliedin gaps` lists them.")


def _add(resume: Resume, name: str, place_id: str, role: Position | None, words: str) -> None:
    if place_id == CERTIFICATES:
        resume.certificates = [*resume.certificates, Certificate(name=words or name)]
        return
    entry = _same_role(resume, role) if role else None
    if entry:
        entry.highlights = [*entry.highlights, _as_bullet(words, name)]
    # A bullet that does not name the thing would leave the gap open.
    if entry is None or not says_name(name, words):
        skill = (words if place_id == SKILLS else "") or name[:1].upper() + name[1:]
        alike = [group for group in resume.skills if not group.name and group.keywords]
        if alike:
            alike[0].keywords = [*alike[0].keywords, skill]
        else:
            resume.skills = [*resume.skills, Skill(name=skill)]


def _as_bullet(words: str, name: str) -> str:
    """ "closed the books in netsuite" gives "Closed the books in NetSuite"."""
    if not name.islower():
        words = re.sub(rf"(?<!\w){re.escape(name.lower())}(?!\w)", lambda _: name, words)
    return words[0].upper() + words[1:] if words.split()[0].islower() else words


def _same_role(resume: Resume, role: Position) -> Entry | None:
    """Another base resume may word the title otherwise, so the employer and the year will do."""
    roles = CareerRecord(resume).roles
    there = [(roles[group], entry) for group, entry in resume.groups() if roles[group].name == role.name]
    alike = [pair for pair in there if pair[0].title == role.title or pair[0].start[:4] == role.start[:4]]
    best = max(
        alike, key=lambda pair: (pair[0].start == role.start, pair[0].title == role.title), default=None
    )
    return best[1] if best else None


def _jobs_at_stake(store: Store, inputs: Inputs) -> list[Job]:
    least = inputs.profile.search.min_score - NEAR_MISS
    rows = [
        row for row in store.jobs.rows("queued", "skipped", *WAITING) if (row["score"] or 0) >= max(1, least)
    ]
    best = sorted(rows, key=lambda row: -(row["score"] or 0))[:MOST_JOBS]
    jobs = store.jobs.each(row["id"] for row in best)
    return [job for job in jobs if job.state != "skipped" or job.reason_code == "low_score"]
