"""RenderCV's YAML, whose entries already name their fields."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from appliedin.errors import BadInput
from appliedin.resume.importers.contact import add_link
from appliedin.resume.importers.coverage import strings_in
from appliedin.resume.importers.dates import find_dates, iso_date
from appliedin.resume.importers.headings import hinted_kind
from appliedin.resume.importers.json_resume import resume_from_json
from appliedin.resume.importers.lines import Line
from appliedin.resume.importers.location import location_of
from appliedin.resume.importers.markdown import plain
from appliedin.resume.importers.parse import place_section
from appliedin.resume.importers.sections import SourceSection
from appliedin.resume.schema import Basics, Education, Link, Project, Publication, Resume, Volunteer, Work

MAX_VALUES = 50_000
MAX_EXPANDED_CHARACTERS = 500_000

_PROFILES = {"linkedin": "linkedin.com/in/", "github": "github.com/", "gitlab": "gitlab.com/", "x": "x.com/"}
_PROFILES |= {
    "orcid": "orcid.org/",
    "instagram": "instagram.com/",
    "stackoverflow": "stackoverflow.com/users/",
}


def resume_from_yaml(text: str, name: str) -> Resume:
    data = _loaded(text, name)
    if isinstance(data, dict) and "basics" in data:
        import json

        return resume_from_json(json.dumps(data), name)
    cv = data.get("cv") if isinstance(data, dict) else None
    if not isinstance(cv, dict):
        raise BadInput(f"{name} is not a RenderCV file: it has no `cv:` with the resume under it.")
    resume = Resume(basics=_basics(cv))
    sections = cv.get("sections")
    for title, entries in sections.items() if isinstance(sections, dict) else [("Other", sections)]:
        _add_section(resume, title.replace("_", " ").title() if title.islower() else title, _listed(entries))
    return resume


def _loaded(text: str, name: str) -> Any:
    try:
        # The base loader leaves every value as text, so "No", 3.10 and 0171 stay as they were typed.
        data = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{name}, line {mark.line + 1}" if mark else name
        raise BadInput(
            f"{where}: cannot read this as YAML. Check the indentation, and quote text that has a colon."
        ) from None
    return _Copier(name).copy(data)


class _Copier:
    """Aliases can make a small file stand for an endless one, so every value is counted as it is copied."""

    def __init__(self, name: str) -> None:
        self.name, self.values, self.characters = name, 0, 0

    def copy(self, value: Any) -> Any:
        self.values += 1
        self.characters += len(value) if isinstance(value, str) else 0
        if self.values > MAX_VALUES or self.characters > MAX_EXPANDED_CHARACTERS:
            raise BadInput(
                f"{self.name} expands past the limit of {MAX_VALUES:,} values or {MAX_EXPANDED_CHARACTERS:,} "
                "characters. Remove its aliases."
            )
        if isinstance(value, dict):
            own = {self.copy(key): self.copy(item) for key, item in value.items()}
            return {**own.pop("<<"), **own} if isinstance(own.get("<<"), dict) else own
        if isinstance(value, list):
            return [self.copy(item) for item in value]
        return "" if value in (None, "null", "~") else value.encode(errors="replace").decode()


def _listed(value: Any) -> list[Any]:
    return [item for item in (value if isinstance(value, list) else [value]) if item]


def _text(value: Any) -> str:
    return ", ".join(filter(None, (plain(" ".join(text.split())) for text in strings_in(value))))


def _basics(cv: dict[str, Any]) -> Basics:
    basics = Basics(name=_text(cv.get("name")), label=_text(cv.get("headline") or cv.get("label")))
    basics.email = _text(_listed(cv.get("email"))[:1])
    basics.phone = _text(_listed(cv.get("phone"))[:1]).removeprefix("tel:")
    basics.location = location_of(_text(cv.get("location")))
    for link in strings_in([cv.get("website"), cv.get("custom_connections")]):
        add_link(basics, link)
    for account in _listed(cv.get("social_networks")):
        if isinstance(account, dict):
            network, user = _text(account.get("network")), "".join(strings_in(account.get("username")))
            site = _PROFILES.get(network.lower())
            basics.profiles.append(
                Link(network=network, username=user, url=f"https://{site}{user}" if site else "")
            )
    return basics


def _add_section(resume: Resume, title: str, entries: list[Any]) -> None:
    kind = hinted_kind(title) or "other"
    loose = [entry for entry in entries if not (isinstance(entry, dict) and _add_entry(resume, kind, entry))]
    lines = [line for entry in loose for line in _lines(entry) if line.text]
    place_section(resume, SourceSection("other" if kind == "contact" else kind, title, lines))


def _add_entry(resume: Resume, kind: str, entry: dict[str, Any]) -> bool:
    rest = dict(entry)

    def take(key: str) -> str:
        return _text(rest.pop(key, ""))

    if "company" in entry and kind == "volunteer":
        resume.volunteer.append(
            Volunteer(organization=take("company"), position=take("position"), **_common(rest))
        )
    elif "company" in entry:
        resume.work.append(Work(name=take("company"), position=take("position"), **_common(rest)))
    elif "institution" in entry:
        names = {"institution": take("institution"), "study_type": take("degree"), "area": take("area")}
        resume.education.append(Education(**names, **_common(rest, single="end_date")))
    elif "title" in entry and "authors" in entry:
        doi, url, date = take("doi"), take("url"), take("date")
        paper = Publication(
            name=take("title"), publisher=take("journal"), release_date=iso_date(date) or date
        )
        paper.url, paper.summary = url or (f"https://doi.org/{doi}" if doi else ""), _text(rest)
        resume.publications.append(paper)
    elif "name" in entry and kind == "projects":
        link = re.search(r"\]\((http[^)]+)\)", str(entry["name"]))
        resume.projects.append(Project(name=take("name"), url=link[1] if link else "", **_common(rest)))
    else:
        return False
    return True


def _common(entry: dict[str, Any], single: str = "start_date") -> dict[str, Any]:
    """`single` is the field that a lone date fills, besides the end."""
    start, end, date = (_text(entry.pop(key, "")) for key in ("start_date", "end_date", "date"))
    fields: dict[str, Any] = {"start_date": iso_date(start) or start, "end_date": iso_date(end)}
    fields["end_date"] = end if fields["end_date"] is None else fields["end_date"]
    if (dates := find_dates(date)) and not start:
        fields |= {"end_date": dates.end, single if dates.start == dates.end else "start_date": dates.start}
        date = "" if dates.to - dates.at == len(date) else date
    fields["location"] = _text(entry.pop("location", ""))
    fields["highlights"] = list(_highlights(entry.pop("highlights", "")))
    return fields | {"summary": _text([date, entry])}


def _highlights(value: Any) -> Iterator[str]:
    for item in _listed(value):
        # An unquoted colon makes YAML read a bullet as a key and its value.
        pairs = [f"{key}: {_text(text)}" for key, text in item.items()] if isinstance(item, dict) else None
        for text in pairs or strings_in(item):
            yield from filter(None, map(_text, re.split(r"\s- (?=[^\W\d])", text)))


def _lines(entry: Any) -> list[Line]:
    if not isinstance(entry, dict):
        return [Line(_text(entry))]
    if "label" in entry:
        return [Line(f"{_text(entry['label'])}: {_text(entry.get('details'))}")]
    if "name" not in entry:
        return [Line(_text(entry), bullet=True)]
    dates = " – ".join(filter(None, (_text(entry.get(key)) for key in ("start_date", "end_date"))))
    cells = [_text(entry["name"]), _text(entry.get("location")), _text(entry.get("date")) or dates]
    head = Line("\t".join(filter(None, cells)), bold=True, gap=True)
    shown = ("name", "location", "date", "start_date", "end_date", "highlights")
    summary = Line(_text([value for key, value in entry.items() if key not in shown]))
    return [head, summary, *(Line(text, bullet=True) for text in _highlights(entry.get("highlights")))]
