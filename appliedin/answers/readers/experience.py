"""Years of experience, in all or with one skill. A skill with no stated years has none that we know of."""

import math
from functools import partial

from appliedin.answers.amounts import YEARS, Range, holding, in_digits, number, span
from appliedin.answers.career import total_years
from appliedin.answers.framing import only_states
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.options import yes_or_no
from appliedin.answers.question import Question
from appliedin.answers.readers.skills import AROUND, CODE, skill_named, years_with
from appliedin.answers.words import ASKING, Words, has, is_all, listed_in, plain, rx

_FRAME = listed_in("answer_readers.experience_frame")
_EVERYDAY = {
    "(?<=have you )spent(?= working| using| programming| coding| writing)": "been",
    rf"(?<=been )writing(?= (?:{CODE})(?!\S))": "using",
    "(?<=have you been )in the workforce$": "working",
    "(?<=your )(?:professional |working )?career(?= so far| in years|$)": "experience",
    "(?<=hands on )exposure": "experience",
    "^how experienced are you(?=.* years)": "how much experience do you have",
    "(?<=have you )(?:done|written)$": "used",
    "at work$|so far": "",
}
_THRESHOLD = (
    r"(?:(?:at least|(?:a )?minimum(?: of)?|more than|over|less than|fewer than|"
    r"under) )?\d+(?:\.\d+)?(?: to \d+| plus| or more)? (?:years?|yrs)(?: or more| plus)?"
)
_LIMITING = listed_in("answer_readers.experience_limiting")
_QUIET_HELP = (
    f"{ASKING} years year number numbers whole only round down nearest experience total professional work "
    "digits numeric value"
)


def read_experience(question: Question) -> Interpretation | None:
    if question.about_others or not has("experience|years?|yrs|worked with|you used|how long", question.ask):
        return None
    # Many a skill is also an employer: to have worked for Oracle is not to have worked with it.
    if has(
        r"work(?:ed|ing)? (?:for|at)(?! (?:at least|least|over|more|a minimum|\d))|here",
        in_digits(question.ask),
    ):
        return None
    words = Words(in_digits(question.ask))
    words.reword(_EVERYDAY)
    threshold = words.take(_THRESHOLD) if question.is_yes_no else None
    counts = not question.is_yes_no and has(
        "years|yrs|how much (?:\\w+ )?experience|how long|"
        "^(?:what is your )?(?:total|overall) (?:work )?experience$",
        words.text,
    )
    counts = counts or (not question.is_yes_no and _offers_years(question))
    if not has("experience|worked|working|used|using|programming|programmed|coding", words.text) and not has(
        "years (?:with|of)", question.ask
    ):
        return None
    if not (counts or (question.is_yes_no and has("^(?:do you (?:have|possess)|have you)", words.text))):
        return None
    no_internships = words.take("(?:not including|excluding|not counting|outside of) internships?")
    in_code = has("programm\\w+|cod(?:ed|ing)|writing", words.text)
    words.take("software(?= experience)", "software engineering")
    words.take(_FRAME)
    dangles = has("(?:with|in|using|as|of) (?:any of )?the(?: following| below)?$", words.text)
    words.take("^(?:of )?paid(?= professional)")
    words.take(
        rf"(?:professional|commercial|hands on|writing)(?= (?:software|{CODE})(?!\S))|code$|(?<=sql )queries"
    )
    words.take("^(?:years of )?relevant(?= (?:in|with) )")
    subject = skill_named(" ".join(words.left(AROUND)))
    subject = subject or ("software engineering" if in_code else "")
    if (dangles or _is_under_a_skill(question)) and not subject:
        return None
    if no_internships and not _had_no_internship(question):
        return None
    if len(subject.split()) > 4 or has(
        "not|no|without|relevant|related|similar|this|it|them|these|us|here|our|EMPLOYER|current", subject
    ):
        return None
    if not _is_quiet(question, subject):
        return None
    held = years_with(question, subject)
    if counts:
        known = held and _amount(*held, in_years=has("years|yrs", question.ask))
        return Interpretation(f"years {subject}", known, _own) if _is_sound(question, subject, held) else None
    if not (subject or threshold):
        return None
    limit = span(rx("^a ").sub("", threshold[0]), YEARS) if threshold else None
    if threshold and limit is None:
        return None
    known = _meets(question, subject, held, limit) or _meets_each(question, subject, limit)
    if _is_sound(question, subject, held):
        given = f"years {subject}", partial(_meets_own, question, limit)
        return Interpretation(f"has years {subject} {limit}", known, follows_from=given)
    return Interpretation("", known) if known else None


def _offers_years(question: Question) -> bool:
    """The options may be all that says it is years which are asked for."""
    options = [plain(option) for option in question.field.options]
    in_years = sum(has("years?|yrs", one) for one in options) > 1
    return in_years and has("your|you have", question.ask) and all(map(_range, options))


def _is_under_a_skill(question: Question) -> bool:
    section = plain(question.field.section)
    return bool(section) and (has(f"{CODE}|skills?", section) or bool(years_with(question, section)))


def _had_no_internship(question: Question) -> bool:
    """The resume's jobs cover the stated total, and none of them is one."""
    held, listed = total_years(question.context), total_years(question.context, stated=False)
    titles = plain(" ".join(job.position for job in question.context.resume.work))
    return bool(held and listed and held[0] <= listed[0]) and not has(
        "intern\\w*|co op|trainee|student", titles
    )


def _is_quiet(question: Question, subject: str) -> bool:
    """Nothing around the question says which experience counts."""
    around = [question.framed.aside, question.help, "" if subject else question.framed.examples]
    return not any(
        Words(text).left(_QUIET_HELP) and not (subject and only_states(text) and not has(_LIMITING, text))
        for text in around
    )


def _meets_own(question: Question, limit: Range | None, text: str, source: str) -> Known | None:
    found = _range(plain(text))
    # A whole number that was typed in may have been rounded down from a few months.
    if found is None or found.low != found.high or not (limit or found.low):
        return None
    return _meets(question, "", (found.low, source), limit)


def _meets_each(question: Question, subject: str, limit: Range | None) -> Known | None:
    """Experience with "Python and Go", or with "Java or Go"."""
    joiner = " or " if " or " in subject else " and "
    skills = [skill_named(name) for name in rx("^(?:both|either) ").sub("", subject).split(joiner)]
    if limit and not limit.low:
        return None
    met = [
        known
        for skill in skills
        if (known := _meets(question, skill, years_with(question, skill), limit)) and known.text == "Yes"
    ]
    return met[0] if met and (joiner == " or " or len(met) == len(skills)) else None


def _is_sound(question: Question, subject: str, held: tuple[float, str] | None) -> bool:
    """For an unknown subject, only the plainest wording is taken to mean the same as another's."""
    return (
        held is not None
        or not has("work(?:ed|ing)(?! with)|used|and|or|professional|commercial|hands on|paid", question.ask)
        or not subject
    )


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
    words.take(r"^(?:entry|junior|mid|senior|staff|lead|principal)(?: level)?(?= .*years?$)")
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
        return None
    years, source = held
    if limit is None:
        return yes_or_no(years > 0, source, label)
    if limit.low == limit.high:
        limit = Range(limit.low, math.inf)
    # "3-5 years" may be a floor or a band, and "more than 6" depends on months that a whole number hides.
    unclear = (limit.low > 0 and years > limit.high) or 0 < limit.low - years < 0.001
    return None if unclear else yes_or_no(limit.holds(years), source, label)
