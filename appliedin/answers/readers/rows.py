"""One job, or one course of study, from the resume: in a form's repeating row or a section like one."""

from dataclasses import replace

from appliedin.answers.career import (
    completion,
    current_jobs,
    is_ongoing,
    jobs,
    latest_jobs,
    level_of,
    newest_first,
)
from appliedin.answers.controls import wants_a_date
from appliedin.answers.dates import LAYOUT_WORDS, layout, month_number
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.options import yes_or_no
from appliedin.answers.question import Question
from appliedin.answers.readers.education import study_part
from appliedin.answers.words import Words, has, is_all, listed_in, plain
from appliedin.resume.schema import Education, Entry, Work

# Put before a heading that may or may not mean jobs or schools, so that its entries are only suggested.
UNKNOWN_HEADING = "unknown heading"
_PARTS = {
    "work": ("ongoing", "name", "position", "location", "description", "period"),
    "education": ("ongoing", "institution", "degree", "area", "score", "graduated", "period"),
}


def _bare(label: str) -> str:
    words = Words(label)
    words.take("^to|(?<=employed )to|(?<=attended )to|(?<=date )to", "until")
    words.take(rf"{LAYOUT_WORDS}|actual or expected|or expected|\d+")
    return " ".join(words.left("please enter select your the what was is i my do you am are in here"))


def row_part(group: str, label: str) -> str | None:
    """Which part of an entry a plain label asks for: "name", "position", "date" and so on."""
    text = _bare(label)
    if part := next((name for name in _PARTS[group] if is_all(listed_in(f"history.{name}"), text)), None):
        return part
    if (
        group == "work"
        and has(listed_in("history.duties"), text)
        and not has(listed_in("history.other_parts"), text)
    ):
        return "description"
    side = f"{listed_in('history.start')}|{listed_in('history.end')}"
    unit = r"(?:(?:date|month|year|and|of|employment|employed|attended)(?: |$))*"
    return "date" if text and is_all(rf"{unit}(?:(?:{side})(?: |$))?{unit}", text) else None


def read_row(question: Question) -> Interpretation | None:
    field = question.field
    if field.group is None:
        return None
    entries, is_sure = _entries(question)
    is_sure = is_sure and not field.section.startswith(UNKNOWN_HEADING)
    part = row_part(field.group, question.ask) or row_part(field.group, plain(field.label))
    known = _part(question, *entries[field.row], part) if part and 0 <= field.row < len(entries) else None
    # No meaning: a row's answer belongs to the entry in it, and another day that row may hold another.
    return Interpretation("", known if is_sure or not known else replace(known, offer_only=True))


def _entries(question: Question) -> tuple[list[tuple[int, Entry]], bool]:
    """Those that the section's heading asks for, and whether it can mean no others."""
    context, heading = question.context, plain(question.field.section)
    if has(listed_in(f"history.not_{question.field.group}"), heading):
        return [], False
    if question.field.group == "education":
        studies = newest_first(list(enumerate(context.resume.education)))
        if has("high school|secondary", heading) and not has("post|beyond|after", heading):
            return [pair for pair in studies if level_of(pair[1]) == "high school"], True
        if has("college|university", heading):
            studies = [pair for pair in studies if level_of(pair[1]) != "high school"]
        return [*studies], not has(r"\w*graduate|trade|vocational|other|highest|current", heading)
    held, now = newest_first(jobs(context.resume)), current_jobs(context)
    moved_on = context.profile.employment.current_employer not in (None, *(job.name for _, job in now))
    if has(listed_in("history.latest"), heading):
        latest = latest_jobs(context)
        return latest + [pair for pair in held if pair not in latest], not moved_on  # type: ignore[return-value]
    if has(listed_in("history.current"), heading):
        return [*now], not moved_on
    if has(listed_in("history.previous"), heading):
        return [pair for pair in held if pair not in now], True
    return [*held], True


def _part(question: Question, at: int, entry: Entry, part: str) -> Known | None:
    source, today, label = (
        f"resume: {question.field.group}.{at}",
        question.context.today,
        question.field.label,
    )
    if part == "ongoing":
        is_dated = entry.start_date or entry.end_date
        return yes_or_no(is_ongoing(entry, today), f"{source}.endDate", label) if is_dated else None
    if part == "period":
        return (
            Known(f"{source}.startDate; {source}.endDate", text)
            if (text := _period(entry, question))
            else None
        )
    if part == "date":
        return _date(question, entry, source)
    if isinstance(entry, Education):
        state = completion(entry, today)
        if part == "graduated":
            return yes_or_no(state == "finished", f"{source}.studyType", label) if state else None
        known = study_part(entry, at, part)
        # Under "Degree", one that was left unfinished would read as held.
        is_claim = state == "unfinished" or (
            state != "finished" and has(listed_in("history.awarded"), question.ask)
        )
        return None if part == "degree" and is_claim else known
    if part == "description":
        lines = list(filter(None, (entry.summary, *entry.highlights)))
        glue = "\n" if question.field.kind == "textarea" else "; "
        is_prose = question.field.kind in ("text", "textarea") and not question.is_yes_no
        return Known(f"{source}.highlights", glue.join(lines)) if lines and is_prose else None
    return Known(f"{source}.{part}", value) if (value := getattr(entry, part)) else None


def _period(entry: Entry, question: Question) -> str:
    """As "03/2021 - present"."""
    start, end = ("/".join(day.split("-")[1::-1]) for day in (entry.start_date, entry.end_date))
    end = end or ("present" if is_ongoing(entry, question.context.today) else "")
    return f"{start} - {end}" if start and end else ""


def _date(question: Question, entry: Entry, source: str) -> Known | None:
    text, start, end = _bare(question.ask), listed_in("history.start"), listed_in("history.end")
    side = text if has(f"{start}|{end}", text) else f"{question.hint} {plain(question.field.section)}"
    starts, ends = has(start, side), has(end, side)
    day = entry.start_date if starts else entry.end_date
    state = completion(entry, question.context.today) if isinstance(entry, Education) else "finished"
    if ends and not starts and not day and is_ongoing(entry, question.context.today):
        is_free_text = question.field.kind == "text" and not layout(question.field)
        return (
            Known(f"{source}.endDate", "Present", offer_only=wants_a_date(question.field))
            if is_free_text
            else None
        )
    if starts == ends or not day or (state != "finished" and has(listed_in("history.awarded"), side)):
        return None
    if state == "unfinished" and has(r"graduat\w+", side):
        return None
    source = f"{source}.{'startDate' if starts else 'endDate'}"
    month, year = has("month", text), has("year", text)
    if month == year:
        return Known(source, day=day)
    if year:
        return Known(source, day[:4], number=day[:4])
    if not (wanted := month_number(day[5:7])):
        return None
    return Known(
        source,
        day[5:7],
        number=str(wanted),
        choose=lambda options: [o for o in options if month_number(o) == wanted],
    )


def read_whole_history(question: Question) -> Interpretation | None:
    """One box for every job or every school."""
    resume, ask = question.context.resume, question.ask
    if question.field.kind not in ("text", "textarea") or question.field.group:
        return None
    glue = "\n" if question.field.kind == "textarea" else "; "
    if is_all(listed_in("history.school_names"), ask):
        higher = [
            study for study in resume.education if level_of(study) != "high school" and study.institution
        ]
        names = "; ".join(dict.fromkeys(study.institution for study in higher))
        known = Known("resume: education", names, offer_only=not all(map(level_of, higher)))
        return Interpretation("school names", known if names else None)
    entries: list[Work] | list[Education]
    if is_all(listed_in("history.all_jobs"), ask):
        section, entries = "work", [job for _, job in jobs(resume)]
    elif is_all(listed_in("history.all_schools"), ask):
        section, entries = "education", resume.education
    else:
        return None
    text = glue.join(_line(entry, question) for entry in entries)
    return Interpretation(
        f"all {section}", Known(f"resume: {section}", text, offer_only=True) if text else None
    )


def _line(entry: Work | Education, question: Question) -> str:
    if isinstance(entry, Work):
        parts = [entry.position, entry.name, _period(entry, question)]
    else:
        state = completion(entry, question.context.today)
        parts = [entry.study_type, entry.area, entry.institution, _period(entry, question)]
        parts += [state] if state != "finished" else []
    return ", ".join(filter(None, parts))
