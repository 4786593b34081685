"""From a resume to its layout: which sections print, in what order, and how each entry reads."""

import re
from collections.abc import Iterable, Sequence

from appliedin.months import month_name
from appliedin.phrases import matcher
from appliedin.resume.importers.career_words import completion_note
from appliedin.resume.language import language_of, printed, resume_language
from appliedin.resume.render import links
from appliedin.resume.render.extras import own_sections
from appliedin.resume.render.layout import Item, Layout, LayoutRow, Section, TextRun, printable
from appliedin.resume.schema import Basics, Education, Entry, Link, OtherSection, Project, Resume, Skill

ONE_LINE = 80
_DATE = re.compile(r"(\d{4})-(0[1-9]|1[0-2])(-\d\d)?")
_BULLET = re.compile(r"\s*[•▪◦‣●*-]\s+")


def resume_layout(resume: Resume, order: Sequence[str] = ()) -> Layout:
    """`order` names sections, which trade places among themselves. The others stay where they are."""
    language = resume_language(resume)
    layout = _letterhead(resume.basics, printed("resume", language))
    items = _history(resume, language) | _lists(resume, language)
    moved = iter(wanted := [name for name in dict.fromkeys(order) if name in items])
    sections = [
        Section(title=printed(name, language), items=items[name], compact=_is_compact(name, items[name]))
        for name in (next(moved) if name in wanted else name for name in items)
    ]
    sections += [_other(section, language) for section in own_sections(resume)]
    for section in [*sections, _references(resume, language)]:
        section.items = [item for item in section.items if item.lines()]
        if section.items:
            layout.sections.append(section)
    return layout


def letter_layout(resume: Resume, text: str) -> Layout:
    layout = _letterhead(resume.basics, printed("letter", language_of(text)))
    paragraphs = re.split(r"\n\s*\n", "\n".join(text.splitlines()))
    layout.letter = [lines for paragraph in paragraphs if (lines := _filled(paragraph.split("\n")))]
    return layout


def _letterhead(basics: Basics, kind: str) -> Layout:
    at = basics.location
    place = _joined(at.address, at.city, _joined(at.region, at.postal_code, by=" "), at.country_code)
    spans = [TextRun(text=place), links.email(basics.email), links.phone(basics.phone), links.web(basics.url)]
    contacts = {span.text: span for span in [*spans, *map(_profile, basics.profiles)] if span.text}
    title = _joined(basics.name, kind, by=" – ")
    return Layout(title=title, name=basics.name, label=basics.label, contacts=list(contacts.values()))


def _profile(link: Link) -> TextRun:
    return (
        links.web(link.url)
        if link.url.strip()
        else TextRun(text=_joined(link.network, link.username, by=": "))
    )


def _history(resume: Resume, language: str) -> dict[str, list[Item]]:
    experience = {
        "work": [_entry(job, language, job.position, job.name, job.description) for job in resume.timeline()],
        "projects": [_project(project, language) for project in resume.projects],
        "volunteer": [_entry(role, language, role.position, role.organization) for role in resume.volunteer],
    }
    education = {"education": [_study(study, language) for study in resume.education]}
    summary = {"summary": [_item([], paragraphs=[resume.basics.summary])]}
    return summary | (experience | education if resume.work else education | experience)


def _lists(resume: Resume, language: str) -> dict[str, list[Item]]:
    spoken = [_qualified(known.language, known.fluency) for known in resume.languages]
    return {
        "skills": _skills(resume.skills),
        "certificates": [
            _credit(c.name, c.issuer, _date(c.date, language), c.url) for c in resume.certificates
        ],
        "awards": [
            _credit(a.title, a.awarder, _date(a.date, language), "", a.summary) for a in resume.awards
        ],
        "publications": [
            _credit(p.name, p.publisher, _date(p.release_date, language), p.url, p.summary)
            for p in resume.publications
        ],
        "languages": [_item([], paragraphs=[_joined(*spoken)])],
        "interests": _skills(resume.interests),
    }


def _is_compact(name: str, items: list[Item]) -> bool:
    one_liners = all(len(item.lines()) < 2 for item in items)
    return name in ("skills", "interests") or (name in ("certificates", "awards") and one_liners)


def _references(resume: Resume, language: str) -> Section:
    items = [_item([LayoutRow(strong=each.name)], paragraphs=[each.reference]) for each in resume.references]
    return Section(title=printed("references", language), items=items)


def _other(section: OtherSection, language: str) -> Section:
    items = [
        _item([], bullets=[line[mark.end() :]])
        if (mark := _BULLET.match(line))
        else _item([], paragraphs=[line])
        for line in section.lines or [section.title]
    ]
    titled = section.lines and printable(section.title)
    return Section(title=titled or printed("other", language), items=items, compact=True)


def _entry(entry: Entry, language: str, title: str, where: str, *about: str) -> Item:
    title, where = (title, where) if printable(title) else (where, "")
    first = LayoutRow(strong=title, aside=_period(entry, language))
    second = LayoutRow(plain=where, aside=entry.location) if where else LayoutRow(plain=entry.location)
    return _item([first, second], entry.url, [*about, entry.summary], entry.highlights)


def _project(project: Project, language: str) -> Item:
    return _entry(project, language, project.name, _joined(*project.keywords), project.description)


def _study(study: Education, language: str) -> Item:
    score = (
        f"GPA: {study.score}" if re.fullmatch(r"[0-4]\.\d+(\s*/\s*4(\.0+)?)?", study.score) else study.score
    )
    courses = f"{printed('courses', language)}: {_joined(*study.courses)}" if _filled(study.courses) else ""
    note = printed(study.completion, language) if completion_note(study) else ""
    title = _qualified(_joined(study.study_type, study.area), note)
    return _entry(study, language, title, study.institution, score, courses)


def _credit(name: str, giver: str, date: str, url: str = "", summary: str = "") -> Item:
    if url or len(name + giver) > ONE_LINE:
        return _item([LayoutRow(strong=name, aside=date), LayoutRow(plain=giver)], url, [summary])
    row = LayoutRow(strong=name, plain=f"– {giver}" if name and giver else giver, aside=date)
    return _item([row], paragraphs=[summary])


def _skills(skills: list[Skill]) -> list[Item]:
    """A group takes a line of its own. Lone skills next to each other share one."""
    rows: list[LayoutRow] = []
    for skill in skills:
        name, keywords = _qualified(skill.name, skill.level), _joined(*skill.keywords)
        if len(skills) == 1 and keywords and matcher("printing.skills").fullmatch(name.rstrip(":")):
            name = ""  # The section's heading says it.
        if name and keywords:
            rows.append(LayoutRow(strong=f"{name.rstrip(':')}:", plain=keywords))
        elif rows and not rows[-1].strong and not keywords:
            rows[-1] = LayoutRow(plain=_joined(rows[-1].plain, name))
        else:
            rows.append(LayoutRow(plain=name or keywords))
    return [_item([row]) for row in rows]


def _item(
    rows: list[LayoutRow], url: str = "", paragraphs: Iterable[str] = (), bullets: Iterable[str] = ()
) -> Item:
    rows = [row for row in rows if row.text]
    if printable(url):
        rows = rows or [LayoutRow()]
        rows[-1].link = links.web(url)
    return Item(
        rows=rows,
        paragraphs=_filled(line for paragraph in paragraphs for line in re.split(r"\n\s*\n", paragraph)),
        bullets=_filled(bullets),
    )


def _period(entry: Entry, language: str) -> str:
    start, end = _date(entry.start_date, language), _date(entry.end_date, language)
    return f"{start} – {end or printed('present', language)}" if start and start != end else end


def _date(text: str, language: str) -> str:
    found = _DATE.fullmatch(text.strip())
    return f"{month_name(int(found[2]), language, 'abbreviated')} {found[1]}" if found else printable(text)


def _qualified(name: str, level: str) -> str:
    return f"{name} ({level})" if name and level else name or level


def _joined(*parts: str, by: str = ", ") -> str:
    return by.join(_filled(parts))


def _filled(lines: Iterable[str]) -> list[str]:
    return [text for line in lines if (text := printable(line))]
