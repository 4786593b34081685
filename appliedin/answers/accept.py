"""Takes an answer as a person types it, and decides how far it may reach."""

import json
from collections.abc import Sequence

from appliedin.answers.amounts import in_digits
from appliedin.answers.context import Context
from appliedin.answers.dates import layout, read_date
from appliedin.answers.fitting import fit, options_of, with_scheme
from appliedin.answers.form_reading import read_form
from appliedin.answers.kept import Kept, Scope
from appliedin.answers.limits import NUMBER, objection
from appliedin.answers.meaning import reach_of
from appliedin.answers.memory import narrowest, value_reach
from appliedin.answers.options import lead, same_text
from appliedin.answers.question import Question
from appliedin.answers.rephrase import rephrasings
from appliedin.answers.understanding import understand
from appliedin.answers.words import fold, has, rx
from appliedin.errors import BadInput
from appliedin.forms import SEVERAL, Field, Value

MAX_ANSWER = 20_000  # Characters.
# By meaning, the questions whose answer is one fact of the profile, which the resume may print too.
_FACT_KEYS = {
    "email": "email",
    "phone": "phone",
    **{f"name {key} False": key for key in ("first_name", "last_name")},
    **{f"link {key} False": key for key in ("linkedin", "github", "website")},
    **{f"address {[key]} False []": key for key in ("address", "city", "postal_code")},
}
_OPTIONS_SHOWN = 40
_YES_NO = {"y": True, "yes": True, "true": True, "n": False, "no": False, "false": False}


def check_answer(field: Field, text: str) -> Value | None:
    """The value as the form takes it. None leaves an optional field blank."""
    if len(text) > MAX_ANSWER:
        raise BadInput(f"An answer may have {MAX_ANSWER:,} characters at most. Shorten it.")
    if rx(r"[\ud800-\udfff]").search(text):
        raise BadInput("The answer is not valid text. Set the terminal to UTF-8 and type it again.")
    text = (
        rx(r"[\x00-\x08\x0b-\x1f\x7f\ufeff]").sub("", text.replace("\r\n", "\n").replace("\r", "\n")).strip()
    )
    if not text or (field.kind in SEVERAL and text == "[]"):
        if field.required:
            raise BadInput(f'"{_short(field.label)}" is required, so it cannot be left blank.{_offer(field)}')
        return None
    if field.kind in SEVERAL:
        return _several(field, text) if options_of(field) else [_typed(field, text)]
    return _one(field, text) if options_of(field) else _typed(field, text)


def _short(text: str) -> str:
    return text if len(text) <= 80 else f"{text[:77]}..."


def _offer(field: Field, options: list[str] | None = None) -> str:
    every = options_of(field)
    options = options or every
    numbered = not has_numbers(every)
    shown = [
        f"{every.index(option) + 1}. {option}" if numbered else option for option in options[:_OPTIONS_SHOWN]
    ]
    more = [f"and {len(options) - _OPTIONS_SHOWN} more"] if len(options) > _OPTIONS_SHOWN else []
    return f" Choose from: {' | '.join(shown + more)}" if options else ""


def has_numbers(options: list[str]) -> bool:
    """Beside "1-2 years", a typed 2 could be a count or a position."""
    return any(
        rx(r"\W*(?:(?:less than|more than|under|over|up to|within) )?\W*\d").match(fold(option))
        for option in options
    )


def _candidates(field: Field, text: str) -> list[str]:
    options, typed = options_of(field), fold(text)
    if found := [option for option in options if option == text] or [
        o for o in options if same_text(o, text)
    ]:
        return found
    if typed in _YES_NO:
        found = [option for option in options if lead(option)[0] == _YES_NO[typed]]
        only_agrees = len(options) == 1 and _YES_NO[typed] and lead(options[0])[0] is None
        return options if only_agrees else found
    if rx(r"[0-9]{1,6}").fullmatch(typed):
        if has_numbers(options):
            return [option for option in options if rx(rf"{typed} [^\W\d]+").fullmatch(fold(option))]
        return options[int(typed) - 1 : int(typed)] if int(typed) else []
    return [option for option in options if typed and fold(option).startswith(typed)]


def _one(field: Field, text: str) -> str:
    found = list(dict.fromkeys(_candidates(field, text)))
    if len(found) != 1:
        fault = "could mean more than one option" if found else "is not an option"
        raise BadInput(f'"{_short(text)}" {fault} of "{_short(field.label)}".{_offer(field, found)}')
    if field.kind == "checkbox" and field.required and found[0] == "No":
        raise BadInput(
            f'The form cannot be sent unless "{_short(field.label)}" is ticked. Answer Yes, or decline '
            "the job."
        )
    return found[0]


def _several(field: Field, text: str) -> list[str]:
    chosen = {_one(field, part) for part in _parts(field, text)}
    if not chosen:
        raise BadInput(f'"{_short(text)}" names no option.{_offer(field)}')
    return [option for option in dict.fromkeys(field.options) if option in chosen]


def _parts(field: Field, text: str) -> list[str]:
    if any(same_text(option, text) for option in field.options):
        return [text]
    if text.startswith("["):
        return _json_list(text)
    pieces = rx(r"(?<=[,;\n])").split(text)
    known, parts = {fold(option) for option in field.options}, []
    longest = 1 + max(option.count(",") + option.count(";") for option in field.options)
    while pieces:
        # An option may hold commas of its own, as "Austin, TX" does.
        size = next(
            (n for n in range(longest, 1, -1) if fold("".join(pieces[:n]).strip(",;\n ")) in known), 1
        )
        parts.append("".join(pieces[:size]).strip(",;\n "))
        pieces = pieces[size:]
    return list(filter(None, parts))


def _json_list(text: str) -> list[str]:
    try:
        items = json.loads(text)
    except (ValueError, RecursionError):
        items = None
    if not isinstance(items, list) or not all(isinstance(item, str | int) for item in items):
        raise BadInput('That is not a JSON list of options. Write ["One", "Two"], or One; Two.')
    return [str(item) for item in items]


def _typed(field: Field, text: str) -> str:
    if field.kind != "textarea":
        text = " ".join(text.split())
    if field.kind == "date":
        text = _date(field, text)
    elif field.kind == "url":
        text = with_scheme(text)
    elif field.kind == "number" and (not rx(NUMBER).fullmatch(text) or rx(r"\d{2,3}\.000").fullmatch(text)):
        text = in_digits(text.lower().strip("$€£ "))
    if problem := objection(field, text):
        raise BadInput(f'"{_short(text)}" does not fit "{_short(field.label)}": {problem}.')
    return text


def _date(field: Field, text: str) -> str:
    wanted = layout(field)
    day = read_date(text, wanted)
    if day is None:
        raise BadInput(f'"{_short(text)}" is not one clear date. Write it as YYYY-MM-DD, such as 2027-03-01.')
    if wanted and "dd" in wanted and len(day) < len("YYYY-MM-DD"):
        raise BadInput(f'"{_short(field.label)}" needs the day as well. Write it as YYYY-MM-DD.')
    return day[:7] if wanted and "dd" not in wanted else day


def keep(
    field: Field, value: Value | None, scope: Scope, context: Context, form: Sequence[Field] = ()
) -> Kept:
    """The scope is narrowed where the one asked for would carry the answer somewhere it is not true.

    `form` is the field's whole form: its neighbours may say whose "Phone" this is.
    """
    form = list(form) if any(one.id == field.id for one in form) else [field]
    read = read_form(form, context)
    question, reading = next(pair for pair in read if pair[0].field.id == field.id)
    placed, known = question.field, reading.known if reading else None
    fact = known.stamp if known else ""
    kept = Kept(
        **placed.model_dump(include={"section", "options", "kind", "help", "group", "row"}),
        label=field.label,
        read_as="" if placed.label == field.label else placed.label,
        value=value,
        scope=scope,
        job_id=context.job_id,
        field_id=field.id,
        company=context.posting.company,
        countries=list(context.countries),
        fact=fact,
        worked_out=bool(known and known.from_today and value and value == fit(known, field).value),
    )
    if not known and field.suggestion and value == field.suggestion.value:
        kept.means = next((label for label in rephrasings(question) if _gives(question, label, value)), "")
    if scope == "everyone":
        kept.scope = narrowest(reach_of(question, reading), value_reach(kept))
    is_contact = reading and reading.meaning.startswith(("name", "email", "phone", "address"))
    # A bare "Phone" that the facts could have answered, and did not, was someone else's.
    not_theirs = (
        is_contact
        and fact
        and value not in (fact, None)
        and not has("your", question.ask)
        and (field.source or "your").startswith("your")
    )
    twins = [
        other
        for other, _ in read
        if (other.field.label, other.field.section) == (placed.label, placed.section)
    ]
    if (
        not_theirs
        or len(twins) > 1
        or placed.group
        or (kept.scope == "employer" and not kept.company.strip())
    ):
        kept.scope = "job"
    key = _FACT_KEYS.get(reading.meaning) if reading else None
    # Only where the field held the fact whole: not a phone number less its country code.
    if key and kept.scope == "everyone" and isinstance(value, str) and value != fact == field.answer:
        kept.corrects, kept.fact = f"person.{key}", value
    return kept


def _gives(question: Question, label: str, value: Value | None) -> bool:
    reading = understand(question.reworded(label))
    return bool(reading and reading.known and fit(reading.known, question.field).value == value)
