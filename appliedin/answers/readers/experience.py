"""Years of experience, in all or with one skill. A skill with no stated years has none that we know of."""

import math

from appliedin.answers.amounts import YEARS, Range, holding, in_digits, number, span
from appliedin.answers.career import total_years
from appliedin.answers.known import Known, Reading
from appliedin.answers.options import yes_or_no
from appliedin.answers.question import Question
from appliedin.answers.words import ASKING, Words, has, is_all, plain, rx

_SAME_SKILL = {
    "golang": "go",
    "k8s": "kubernetes",
    "postgresql": "postgres",
    "js": "javascript",
    "reactjs": "react",
    "react js": "react",
    "node js": "node",
    "nodejs": "node",
    "amazon web services": "aws",
    "google cloud": "gcp",
    "google cloud platform": "gcp",
    "microsoft excel": "excel",
    "apache kafka": "kafka",
    "aws amazon web services": "aws",
    "amazon web services aws": "aws",
    "go golang": "go",
    "golang go": "go",
    "software development": "software engineering",
    "software engineer": "software engineering",
    "software developer": "software engineering",
}
_CODE = (
    r"python|go|golang|java|javascript|typescript|c|c\+\+|c#|rust|ruby|php|scala|kotlin|swift|sql|react|"
    r"dotnet|ios|android"
)
_FRAME = (
    r"(?:(?:professional|commercial|industry|hands on|practical|work|working|total|overall|full time|paid|"
    r"prior|previous) )*experience|(?:in )?total|overall|altogether|professionally|approximately|roughly|"
    r"number of|how (?:many|much|long)|(?:in )?(?:full |whole )?(?:years?|yrs)|"
    r"(?:have you|you have) (?:been )?(?:worked|working|used|using|programmed|programming|coded|coding|"
    r"writing)|(?:working|programming|coding|developing) (?:with|in)|(?:programming )?language$"
)
_AROUND = f"{ASKING} have has possess with using as any got"
_THRESHOLD = (
    r"(?:(?:at least|(?:a )?minimum(?: of)?|more than|over|less than|fewer than|"
    r"under) )?\d+(?:\.\d+)?(?: to \d+| plus| or more)? (?:years?|yrs)(?: or more| plus)?"
)
_QUIET_HELP = (
    f"{ASKING} years year number numbers whole only round down nearest experience total professional work "
    "digits numeric value"
)


def read_experience(question: Question) -> Reading | None:
    if question.about_others or not has("experience|years?|yrs|worked with|you used|how long", question.ask):
        return None
    words = Words(in_digits(question.ask))
    threshold = words.take(_THRESHOLD) if question.is_yes_no else None
    counts = not question.is_yes_no and has("years|yrs|how much (?:\\w+ )?experience|how long", words.text)
    if not has("experience|worked|working|used|using|programming|programmed|coding", words.text) and not has(
        "years (?:with|of)", words.text
    ):
        return None
    if not (counts or (question.is_yes_no and has("^(?:do you (?:have|possess)|have you)", words.text))):
        return None
    words.take(_FRAME)
    words.take(rf"(?:professional|commercial|hands on|writing)(?= (?:software|{_CODE})(?!\S))|code$")
    subject = _skill(" ".join(words.left(_AROUND)))
    if len(subject.split()) > 4 or has(
        "not|no|without|relevant|related|similar|this|it|them|these|us|here|our|EMPLOYER|current", subject
    ):
        return None
    if Words(f"{question.framed.aside} {question.help} {'' if subject else question.framed.examples}").left(
        _QUIET_HELP
    ):
        return None
    held = _years(question, subject)
    if counts:
        known = held and _amount(*held, in_years=has("years|yrs", question.ask))
        return Reading(f"years {subject}", known, _own) if _is_sound(question, subject, held) else None
    if not (subject or threshold):
        return None
    limit = span(rx("^a ").sub("", threshold[0]), YEARS) if threshold else None
    if threshold and limit is None:
        return None
    known = _meets(question, subject, held, limit) or (None if limit else _meets_each(question, subject))
    if _is_sound(question, subject, held):
        return Reading(f"has years {subject} {limit}", known)
    return Reading("", known) if known else None


def _meets_each(question: Question, subject: str) -> Known | None:
    """Experience with "Python and Go", or with "Java or Go"."""
    joiner = " or " if " or " in subject else " and "
    skills = [_skill(name) for name in subject.split(joiner)]
    met = [
        known
        for skill in skills
        if (known := _meets(question, skill, _years(question, skill), None)) and known.text == "Yes"
    ]
    return met[0] if met and (joiner == " or " or len(met) == len(skills)) else None


def _is_sound(question: Question, subject: str, held: tuple[float, str] | None) -> bool:
    """For an unknown subject, only the plainest wording is taken to mean the same as another's."""
    return (
        held is not None
        or not has("worked|working|used|using|and|or|professional|commercial|hands on|paid", question.ask)
        or not subject
    )


def _skill(name: str) -> str:
    name = rx(rf"^({_CODE}) (?:development|programming|coding)$").sub(r"\1", name)
    return _SAME_SKILL.get(name, name)


def _years(question: Question, subject: str) -> tuple[float, str] | None:
    context = question.context
    for name, years in context.profile.experience_years.items():
        if (
            name.lower() != "total"
            and subject
            and _skill(" ".join(Words(plain(name)).left(_AROUND))) == subject
        ):
            return years, f"profile: experience_years.{name}"
    titles = [plain(job.position) for job in context.resume.work]
    in_software = bool(titles) and all(
        is_all("(?:\\w+ )*software (?:engineer|developer)(?: i+)?", title) for title in titles
    )
    if not subject or (subject == "software engineering" and in_software):
        held, listed = total_years(context), total_years(context, stated=False)
        # The total may count work in another trade that the resume leaves out.
        return held if not subject or (held and listed and held[0] <= listed[0] + 1) else None
    return None


def _amount(years: float, source: str, *, in_years: bool = True) -> Known:
    whole = math.floor(years)

    def choose(options: list[str]) -> list[str]:
        # Whole years have been completed: 2.5 belongs to "1-2" when the next is "3-4".
        return holding(years, options, _range) or (holding(whole, options, _range) if whole else [])

    text = str(whole) if in_years else f"{number(years)} year{'s' * (years != 1)}"
    return Known(source, text, number=str(whole), choose=choose, basis=number(whole))


def _range(text: str) -> Range | None:
    if is_all("none|no experience|no prior experience|i have no experience", text):
        return Range(0, 0)
    words = Words(text)
    words.take("^i have|(?:of )?(?:professional |work )?experience$")
    return span(words.text, YEARS)


def _own(text: str, source: str) -> Known:
    found = _range(plain(text))
    if found is None or found.low != found.high:
        return Known(source, text)
    known = _amount(found.low, source)
    return Known(source, text, number=known.number, choose=known.choose)


def _meets(
    question: Question, subject: str, held: tuple[float, str] | None, limit: Range | None
) -> Known | None:
    label = question.field.label
    if held is None:
        skills = {
            _skill(plain(name))
            for group in question.context.resume.skills
            for name in group.keywords or [group.name]
        }
        is_plain = not limit and not has(
            "professional\\w*|commercial|industry|work experience|paid|full time|hands on|years?|as",
            question.ask,
        )
        return yes_or_no(True, "resume: skills", label) if is_plain and subject in skills else None
    years, source = held
    if limit is None:
        return yes_or_no(years > 0, source, label)
    if limit.low == limit.high:
        limit = Range(limit.low, math.inf)
    # "3-5 years" may be a floor or a band, and "more than 6" depends on months that a whole number hides.
    unclear = (limit.low > 0 and years > limit.high) or 0 < limit.low - years < 0.001
    return None if unclear else yes_or_no(limit.holds(years), source, label)
