"""What forms will be told, as labelled rows with the doubtful ones marked."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple, get_args

from appliedin.answers import career
from appliedin.graph.inputs import stored_profile, stored_resume
from appliedin.profile.schema import Profile
from appliedin.resume.importers.career_words import is_partial
from appliedin.resume.schema import Completion, DegreeLevel, Education, Part, Resume
from appliedin.services.shared_facts import PLACE, SHARED, printed_details, stated_details
from appliedin.store.store import Store

YEARS = "experience_years.total"
YES_NO = ("yes", "no")
# What an entry is, and the list of the resume that it then belongs in.
KINDS = {"job": "work", "career break": "career_breaks", "school": "education", "volunteering": "volunteer"}
_DATES = {"start_date": "From", "end_date": "Until"}
_JOB = {"position": "Title", "name": "Employer", **_DATES, "location": "Place"}
# Each list's title for one entry, and the labels of the fields that forms ask for.
SECTIONS = {
    "work": ("Job", _JOB),
    "career_breaks": ("Career break", {"position": "Title", "name": "Reason", **_DATES}),
    "volunteer": ("Volunteering", {"position": "Title", "organization": "Organisation", **_DATES}),
    "education": (
        "School",
        {"study_type": "Degree", "area": "Subject", "institution": "School", **_DATES}
        | {"completion": "Finished?", "degree_level": "Level"},
    ),
    "certificates": (
        "Certificate",
        {"name": "Name", "issuer": "Issued by", "date": "Issued", "is_licence": "A licence?"}
        | {"licence_number": "Number", "valid_until": "Valid until"},
    ),
    "references": (
        "Referee",
        {
            "name": "Name",
            "position": "Title",
            "organization": "Organisation",
            "email": "Email",
            "phone": "Phone",
        },
    ),
}
CHOICES = {
    "kind": tuple(KINDS),
    "completion": get_args(Completion)[1:],
    "degree_level": get_args(DegreeLevel)[1:],
    "is_licence": YES_NO,
}


@dataclass(frozen=True)
class FactRow:
    key: str  # For `corrections.correct`, as in "work.0.name" or "person.phone".
    label: str
    value: str
    doubt: str = ""  # Why it is only suggested until the person confirms it.
    note: str = ""
    choices: tuple[str, ...] = ()
    editable: bool = True  # False for what is worked out from other rows.


@dataclass(frozen=True)
class FactGroup:
    key: str
    title: str
    facts: list[FactRow]
    removable: bool = False

    @property
    def doubts(self) -> list[str]:
        return list(dict.fromkeys(row.doubt for row in self.facts if row.doubt))


class KnownFacts(NamedTuple):
    profile: Profile
    resume: Resume
    today: date


def fact_groups(store: Store) -> list[FactGroup]:
    return groups_of(KnownFacts(stored_profile(store.home), stored_resume(store.home), date.today()))


def groups_of(known: KnownFacts) -> list[FactGroup]:
    entries = [
        _entry_group(known, section, at, entry)
        for section in SECTIONS
        for at, entry in enumerate(getattr(known.resume, section))
    ]
    summary = FactGroup("summary", "In short", [_current_job(known), _years(known), _degree(known)])
    return [summary, _person(known), *entries]


def empty_group(section: str) -> FactGroup:
    """The rows of an entry that is still to be added. Their keys are the fields' names."""
    title, labels = SECTIONS[section]
    rows = [FactRow(key, label, "", choices=CHOICES.get(key, ())) for key, label in labels.items()]
    return FactGroup(section, title, rows)


def _current_job(known: KnownFacts) -> FactRow:
    stated, current = known.profile.employment, career.current_jobs(known)
    names = [" at ".join(filter(None, (job.position, job.name))) for _, job in current]
    doubts = (career.doubt_about(known.resume, f"resume: work.{at}") for at, _ in current)
    value, doubt = "; ".join(names), next(filter(None, doubts), "")
    if stated.current_employer or stated.current_title:
        employer = stated.current_employer or "; ".join(job.name for _, job in current)
        value, doubt = " at ".join(filter(None, (stated.current_title, employer))), ""
    none = "None: on a career break" if career.on_break(known) else "None on your resume"
    return FactRow("current_job", "Current job", value or none, doubt, editable=False)


def _years(known: KnownFacts) -> FactRow:
    label = "Years of experience"
    if total := career.total_years(known):
        return FactRow(YEARS, label, f"{round(total[0], 1):g}", career.doubt_about(known.resume, total[1]))
    if estimate := career.estimated_years(known):
        note = "Some jobs lack a month, so this is only suggested. Give the months, or your own number."
        return FactRow(YEARS, label, f"about {estimate:.0f}", note=note)
    return FactRow(YEARS, label, "")


def _degree(known: KnownFacts) -> FactRow:
    value, doubt = "None on your resume", ""
    if best := career.highest_degree(known):
        value = ", ".join(filter(None, (best.study.study_type, best.study.area, best.study.institution)))
        doubt = best.doubt
    return FactRow("highest_degree", "Highest finished degree", value, doubt, editable=False)


def _person(known: KnownFacts) -> FactGroup:
    stated, printed = stated_details(known.profile), printed_details(known.resume)
    basics, rows = known.resume.basics, []
    elsewhere = any(stated[key] and printed[key] not in ("", stated[key]) for key in ("city", "country"))
    for key, label in SHARED.items():
        is_name = key.endswith("_name")
        value = stated[key] or ("" if elsewhere and key in PLACE else printed[key])
        doubt = basics.unsure.get("name" if is_name else "location" if key == "city" else key, "")
        if is_name and not doubt and value and len(basics.name.split()) > 2:
            doubt = f'Check which parts of "{basics.name}" are your first and last names.'
        differs = stated[key] not in basics.name if is_name else printed[key] not in ("", value)
        note = f'Your resume prints "{printed[key]}".' if differs and key not in ("region", "country") else ""
        title = label[0].upper() + label[1:]
        rows.append(FactRow(f"person.{key}", title, value, "" if stated[key] else doubt, note))
    return FactGroup("person", "You", rows)


def _entry_group(known: KnownFacts, section: str, at: int, entry: Part) -> FactGroup:
    title, labels = SECTIONS[section]
    values = {key: as_text(getattr(entry, key)) for key in labels}
    doubts = dict(getattr(entry, "unsure", {}))
    if isinstance(entry, Education):
        _judge_study(entry, known, values, doubts)
    if section == "work" and (at, entry) not in career.jobs(known.resume):
        title, section_kind = SECTIONS["career_breaks"][0], "career break"
    else:
        section_kind = next((kind for kind, name in KINDS.items() if name == section), "")
    if section_kind:
        labels, values = {"kind": "This is a"} | labels, values | {"kind": section_kind}
    rows = [
        FactRow(
            f"{section}.{at}.{key}", label, values[key], doubts.get(key, ""), choices=CHOICES.get(key, ())
        )
        for key, label in labels.items()
    ]
    return FactGroup(f"{section}.{at}", "Licence" if values.get("is_licence") == "yes" else title, rows, True)


def _judge_study(study: Education, known: KnownFacts, values: dict[str, str], doubts: dict[str, str]) -> None:
    """Puts the likeliest value, with its doubt, where the resume does not say."""
    values["completion"] = career.completion(study, known.today)
    values["degree_level"] = career.level_of(study) or "other"
    if not values["completion"]:
        values["completion"] = "unfinished" if is_partial(study) else "finished"
    if not career.completion(study, known.today) and career.level_of(study) != "other":
        doubts.setdefault("completion", "The resume does not say for certain whether this was finished.")
    if not career.level_of(study) and len(known.resume.education) > 1:
        doubts.setdefault("degree_level", "Its level is not known, so it is not counted as a degree.")


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "\n".join(value) if isinstance(value, list) else str(value)
