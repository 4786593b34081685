"""Notice, and when the person could start."""

from dataclasses import replace
from datetime import date, timedelta

from appliedin.answers.amounts import DAYS, Range, holding, number, span
from appliedin.answers.controls import wants_a_date
from appliedin.answers.dates import LAYOUT_WORDS, layout, read_date
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.options import yes_or_no
from appliedin.answers.question import Question
from appliedin.answers.words import Words, has, listed_in, plain, rx, words_in

_UNITS = {"days": 1, "weeks": 7, "months": 30}
_START = listed_in("answer_readers.availability_start")
_HARMLESS = words_in("answer_readers.availability_harmless")
_AT_ONCE = (
    r"(?:i am |i can start )?(?:available )?(?:immediate|immediately|right away|now|asap|none|"
    r"no notice(?: period)?|sofort|immediatement|inmediata)(?: available| start| joiner)?"
)


def read_availability(question: Question) -> Interpretation | None:
    if question.about_others or not has(
        "notice|start|starting|join|joining|joiner|started|begin|available|availability", question.ask
    ):
        return None
    words = question.words_with_employer()
    asks_length = words.take(
        "^do you have a notice period .*if (?:so|yes) how long(?: is it)?$", "notice period"
    )
    if question.is_yes_no and not asks_length:
        return _read_deadline(question, words)
    words.take(f"(?:either )?a specific date or a with x notice|{LAYOUT_WORDS}")
    words.take("(?:after|from|upon|following) (?:receiving |accepting )?(?:an|the) offer(?: acceptance)?")
    if has("start date (?:at|with|in) your", words.text):
        return None
    units = [unit for unit in _UNITS if has(unit, words.text)]
    start, notice = words.take(_START), words.take("notice")
    if any(rx(_AT_ONCE).fullmatch(plain(option)) for option in question.field.options):
        # Beside "Immediately", little else can be meant.
        start = start or words.take("availability|start date|(?:be )?able to (?:start|begin)")
    if notice:
        words.take("availability|before (?:starting|joining|you (?:can|could) (?:start|join))|serve")
        words.take("(?<=in your current )contract|(?<=job )require$|(?<=employer )require$")
        words.take("(?<=do you )owe(?= your)|(?<=your )present")
    words.take("(?:calendar )?days|weeks|months|us$")
    if (
        not (start or notice or (words.take("start date") and has("your", question.ask)))
        or len(units) > 1
        or not words.spent(_HARMLESS)
    ):
        return None
    if (
        not (start or has("period|length|how|what notice|required|days|weeks|months", question.ask))
        and notice
    ):
        return None
    if has("(?:exact|specific) date|day and month", question.aside) and question.field.kind != "date":
        return None
    units = units or [
        unit
        for unit in _UNITS
        if has(f"in {unit}|number of {unit}", question.aside) or plain(question.field.placeholder) == unit
    ]
    unit = units[0] if len(units) == 1 else None
    if notice and question.field.kind != "date":
        return Interpretation(
            "notice", _notice(question, unit, "{}"), lambda text, source: _own(text, source, unit)
        )
    return Interpretation(
        "start", _start(question, unit), lambda text, source: _own_start(question, text, source, unit)
    )


def _days(question: Question) -> tuple[float, str, str] | None:
    """The notice in days, its own unit, and its source."""
    held = question.context.profile.availability
    for unit, amount in (("weeks", held.notice_weeks), ("months", held.notice_months)):
        if amount is not None:
            return amount * _UNITS[unit], unit, f"profile: availability.notice_{unit}"
    return None


def _notice(question: Question, unit: str | None, phrase: str) -> Known | None:
    held = _days(question)
    return held and _duration(*held, unit, phrase)


def _duration(days: float, own_unit: str, source: str, unit: str | None, phrase: str = "{}") -> Known:
    amount = number(days / _UNITS[own_unit])
    said = phrase.format(f"{amount} {own_unit[:-1] if amount == '1' else own_unit}")
    if not days:
        said = "No notice period" if phrase == "{}" else "Immediately"
    # A month is no fixed number of days or weeks.
    exact = (
        unit == own_unit
        or not days
        or ("months" not in (unit, own_unit) and not days % _UNITS[unit or "days"])
    )
    in_unit = number(days / _UNITS[unit]) if unit and exact else None

    def choose(options: list[str]) -> list[str]:
        return holding(days, options, lambda text: _range(text, unit))

    return Known(
        source,
        in_unit or said,
        number=in_unit or (None if days else "0"),
        choose=choose,
        basis=f"{days} days",
    )


def _range(text: str, unit: str | None) -> Range | None:
    if rx(_AT_ONCE).fullmatch(text):
        return Range(0, 0)
    words = Words(text)
    words.take(
        "(?:after|from|of) (?:an? |the )?(?:offer|acceptance|signing)(?: acceptance)?|notice(?: period)?|"
        "^(?:available |i can start )?in|^i can start|^i need|^available"
    )
    return span(words.text, DAYS, _UNITS[unit] if unit else None)


def _start(question: Question, unit: str | None) -> Known | None:
    today, fixed = question.context.today, question.context.profile.availability.start_date
    if fixed and fixed >= today:
        return _on(fixed, today, "profile: availability.start_date")
    if not wants_a_date(question.field):
        return _notice(question, unit, "{} after an offer")
    held = _days(question)
    if held is None:
        return None
    # Notice runs from an offer, whose date nobody knows: the earliest that it could end is only a proposal.
    day = (today + timedelta(days=held[0])).isoformat()
    return Known(
        f"{held[2]}, counted from today", day=day, basis=f"{held[0]} days", offer_only=True, from_today=True
    )


def _on(day: date, today: date, source: str) -> Known:
    def choose(options: list[str]) -> list[str]:
        return holding((day - today).days, options, lambda text: _range(text, None))

    return Known(source, day=day.isoformat(), choose=choose)


def _own(text: str, source: str, unit: str | None) -> Known | None:
    found = _range(plain(text), None)
    if found is None or found.low != found.high:
        # A number that came with no unit cannot be given one.
        return None if unit and not has("[a-z]+", plain(text)) else Known(source, text)
    own_unit = next((name for name in _UNITS if has(f"{name}?", plain(text))), "days")
    known = _duration(found.low, own_unit, source, unit)
    return replace(known, text=(unit and known.number) or text)


def _own_start(question: Question, text: str, source: str, unit: str | None) -> Known | None:
    if not rx(r"\d{4}-\d\d(?:-\d\d)?").fullmatch(text):
        return (
            None
            if wants_a_date(question.field) and not read_date(text, layout(question.field))
            else _own(text, source, unit)
        )
    return Known(source, day=text) if text >= question.context.today.isoformat()[: len(text)] else None


def _read_length(question: Question, limit: Range | None) -> Interpretation | None:
    held = _days(question)
    if not (limit and held):
        return None
    # Four weeks and a month are too close for either to be called the longer, or the two the same.
    if any(edge > 1 and 0.001 < abs(held[0] - edge) < 3 for edge in limit) and not limit.holds(held[0]):
        return None
    return Interpretation(
        f"notice is {limit}", yes_or_no(limit.holds(held[0]), held[2], question.field.label)
    )


def _read_deadline(question: Question, words: Words) -> Interpretation | None:
    asked = rx(
        r"(?:can|could|are|would|will) you (?:be )?(?:(?:able|available) to )?(?:start|join|begin)"
        r"(?: work| us)? (immediately|right away|within .+?)(?: of (?:receiving |accepting )?an offer)?"
    )
    words.take("^are you an immediate joiner$", "can you join immediately")
    words.take("(?:with)?in the next", "within")
    words.take("^do you have a notice period$", "is your notice period more than 0 days")
    if length := rx("is your (?:current )?notice period (.+)").fullmatch(words.text):
        return _read_length(question, _range(length[1], None))
    found = asked.fullmatch(words.text)
    limit = found and _range(found[1], None)
    if not limit:
        return None
    held, fixed = _days(question), question.context.profile.availability.start_date
    if held is None or (fixed and fixed > question.context.today):
        return Interpretation(f"starts within {limit.high}")
    return Interpretation(
        f"starts within {limit.high}", yes_or_no(limit.holds(held[0]), held[2], question.field.label)
    )
