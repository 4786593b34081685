"""The repeating rows of a form: one job, or one course of study, from the resume in each."""

from appliedin.answers.career import is_ongoing
from appliedin.answers.dates import LAYOUT_WORDS, month_number
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.options import yes_or_no
from appliedin.answers.question import Question
from appliedin.answers.readers.education import study_part
from appliedin.answers.words import has, is_all, plain
from appliedin.resume.schema import Education, Entry, Work

_WORK = {
    "name": (
        r"(?:company|employer|organi[sz]ation)(?: name)?|name of (?:company|employer)|entreprise|"
        r"unternehmen|arbeitgeber|empresa"
    ),
    "position": r"(?:job |position )?title|position|role|job role|poste|puesto|cargo",
    "location": r"(?:job |work )?location",
    "description": (
        r"(?:job |role )?(?:description|summary)|(?:job )?(?:duties(?: and responsibilities)?|"
        r"responsibilities)"
    ),
}
_STUDY = {
    "institution": (
        r"(?:school|university|college|institution)"
        r"(?: (?:or )?(?:university|college|institution))?(?: name)?|name of (?:school|institution)"
    ),
    "degree": r"degree(?: type| level| name)?|qualification|level of education",
    "area": r"(?:field|area) of study(?: major)?|major(?: field of study)?|discipline|subject",
    "score": r"gpa|grade|overall result(?: gpa)?",
}
_CURRENT = (
    r"(?:currently|still) (?:work|working|employed|study|studying|attend|attending|enrolled)"
    r"(?: (?:there|this|role|position))*|(?:this )?(?:current|present)(?: (?:job|role|position|employer))?"
)
_START, _END = r"start|started|from|first year attended", r"end|ended|until|graduation|last year attended|TO"


def read_row(question: Question) -> Interpretation | None:
    field, resume = question.field, question.context.resume
    if field.group is None:
        return None
    entries = resume.work if field.group == "work" else resume.education
    entry = entries[field.row] if 0 <= field.row < len(entries) else None
    words = question.words()
    words.take("^to", "TO")
    words.take(rf"{LAYOUT_WORDS}|actual or expected|or expected|\d+")
    text = " ".join(words.left("please enter select your the what was is i my do you am are in here"))
    # No meaning: a row's answer belongs to the entry in it, and another day that row may hold another.
    return Interpretation("", _part(question, entry, text) if entry else None)


def _part(question: Question, entry: Entry, text: str) -> Known | None:
    source = f"resume: {question.field.group}.{question.field.row}"
    if is_all(_CURRENT, text):
        dated = entry.start_date or entry.end_date
        return (
            yes_or_no(is_ongoing(entry, question.context.today), source, question.field.label)
            if dated
            else None
        )
    parts = _WORK if isinstance(entry, Work) else _STUDY
    part = next((name for name, pattern in parts.items() if is_all(pattern, text)), None)
    if part is None:
        return _date(question, entry, text, source)
    if isinstance(entry, Education):
        return study_part(entry, question.field.row, part)
    if part == "description":
        lines = list(filter(None, (entry.summary, *entry.highlights)))
        glue = "\n" if question.field.kind == "textarea" else "; "
        return Known(f"{source}.highlights", glue.join(lines)) if lines else None
    return Known(f"{source}.{part}", value) if (value := getattr(entry, part)) else None


def _date(question: Question, entry: Entry, text: str, source: str) -> Known | None:
    if not is_all(rf"(?:(?:{_START}|{_END})(?: |$))?(?:(?:date|month|year|and|of|employment)(?: |$))*", text):
        return None
    side = text if has(f"{_START}|{_END}", text) else f"{question.hint} {plain(question.field.section)}"
    starts, ends = has(_START, side), has(_END, side)
    day = entry.start_date if starts else entry.end_date
    if starts == ends or not day:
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
