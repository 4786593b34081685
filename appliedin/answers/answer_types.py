"""What kind of answer a field takes, judged by its control, its options and its question word."""

from collections.abc import Callable

from appliedin.answers.amounts import DAYS, YEARS, span
from appliedin.answers.career import degree_level
from appliedin.answers.clauses import focus
from appliedin.answers.options import lead
from appliedin.answers.readers.languages import level
from appliedin.answers.words import has, listed_in, plain
from appliedin.forms import Field
from appliedin.phrases import lists
from appliedin.places.countries import country_code
from appliedin.places.meanings import meanings
from appliedin.places.names import fold

_SAMPLED = 12  # Options. A long list is of one kind throughout.
_BY_CONTROL = {
    "email": {"email"},
    "phone": {"phone"},
    "url": {"linkedin", "github", "website"},
    "date": {"start", "graduation"},
    "number": {"years", "pay", "current_pay", "notice", "start", "graduation", "postal_code", "phone"},
}
_BY_OPTION: list[tuple[Callable[[str], object], set[str]]] = [
    (lambda text: has("years?|yrs?", text) and span(text, YEARS), {"years"}),
    (lambda text: has("days?|weeks?|months?", text) and span(text, DAYS), {"notice", "start"}),
    (lambda text: has(r"dollars|eur|gbp|inr|usd|lpa|\d+k|\d+,\d{3}", text), {"pay", "current_pay"}),
    (level, {"language_level"}),
    (degree_level, {"degree"}),
    (lambda text: len(text) > 3 and country_code(text), {"country", "citizenship", "location"}),
    (
        lambda text: any(place.depth == 1 for place in meanings(fold(text)).plain),
        {"region", "city", "location"},
    ),
    (lambda text: has(listed_in("subjects.job_sources"), text), {"heard"}),
]


def takes_yes_or_no(field: Field) -> bool:
    asked = plain(focus(field.label))
    if field.kind == "checkbox" or any(lead(option)[0] is not None for option in field.options):
        return True
    if field.options and not any(plain(option).startswith("i ") for option in field.options):
        return False
    return (
        field.kind in ("text", "textarea", "select", "radio")
        and has(f"^(?:{listed_in('grammar.auxiliaries')})", asked)
        and not has(f"{listed_in('grammar.requests')}|{listed_in('subjects.wants_a_value')}", asked)
    )


def by_options(field: Field) -> frozenset[str]:
    """The subjects whose values most of the options are: "1-2 weeks" is a notice or a start."""
    options = [plain(option) for option in field.options[:_SAMPLED]]
    for is_one, subjects in _BY_OPTION if len(options) > 1 else []:
        if 2 * sum(bool(is_one(option)) for option in options) >= len(options):
            return frozenset(subjects)
    return frozenset()


def allows(field: Field, subject: str, asked: str) -> bool:
    """False if the control or the question word rules it out: "who" is never a sum of money."""
    answers = next(
        (
            names.split()
            for opener, names in (line.split(": ") for line in lists("subjects")["question_words"])
            if has(f"^(?:and |so )?(?:{opener})", asked)
        ),
        [subject],
    )
    return subject in answers and subject in _BY_CONTROL.get(field.kind, {subject})
