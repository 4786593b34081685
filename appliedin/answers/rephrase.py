"""Plain questions that an unknown wording probably means. Their answers are only ever suggested.

"No stress, but would we ever have to sort out a visa for you?" becomes "Will you now or in the future
require visa sponsorship to work in the United States?". The country, the unit and the skill always come
from the field itself, never from the guess.
"""

import re
from collections.abc import Iterator
from functools import cache

from appliedin.answers import embedding
from appliedin.answers.amounts import in_digits
from appliedin.answers.answer_types import takes_yes_or_no
from appliedin.answers.career import degree_level
from appliedin.answers.clauses import (
    clause_before,
    focus,
    is_negated,
    main_clause,
    names_in,
    points_back,
    with_antecedents,
)
from appliedin.answers.employers import without_employer
from appliedin.answers.geography import countries_in, take_countries
from appliedin.answers.likely_rights import plain_question
from appliedin.answers.question import Question
from appliedin.answers.readers.languages import spoken
from appliedin.answers.readers.pay import take_currencies
from appliedin.answers.readers.skills import skill_named
from appliedin.answers.reading_cache import understood
from appliedin.answers.similarity import terms
from appliedin.answers.subjects import YES_NO, Wording, ranked, strange_terms, subjects
from appliedin.answers.towns import places_named
from appliedin.answers.words import Words, has, listed_in, plain, rx
from appliedin.forms import Field
from appliedin.phrases import phrases

_PERIODS = {
    "annual": r"annual\w*|year\w*",
    "monthly": r"month\w*",
    "hourly": r"hour\w*",
    "daily": "per day|a day|day rate|daily",
    "weekly": r"week\w*",
}
_NAMED_OUTRIGHT = ("linkedin", "github", "website", "city", "heard", "notice")
_NARROWED_BY_ANY_WORD = ("authorized", "citizen", "driving", "employed", "lives_in")
_RIGHTS = ("authorized", "sponsorship", "citizen")


def rephrasings(question: Question) -> Iterator[str]:
    """The likeliest first: the asking part alone, and then the plain question of the nearest subject."""
    label = question.field.label
    asked = focus(label)
    if asked != label and not _leans_on_the_rest(question, asked):
        yield asked
    yield from with_antecedents(label)
    model = embedding.load(question.context.model_folder)
    field, yes_no = question.field, takes_yes_or_no(question.field)
    # "We need a citizen. Is that you?" is asked by the sentence before it.
    about = clause_before(label) if asked != label and points_back(asked) else asked
    wording = Wording(*(_marked(question, text) for text in (main_clause(about), about, label)))
    likely = ranked(wording, field, yes_no, model)
    if not likely and not field.options and field.kind != "checkbox":
        # "Do you tinker? If you have a GitHub, show us" wants a link, however it opens.
        whole = Wording(*[_marked(question, main_clause(label))] * 3)
        likely = [name for name in ranked(whole, field, False, model)[:1] if name in _NAMED_OUTRIGHT]
    subject = next(iter(likely), None)
    if (
        subject in _NARROWED_BY_ANY_WORD
        and not has("without", wording.main)
        and _only_adds_words(subject, question, about)
    ):
        return
    rights = plain_question(subject if subject in _RIGHTS else None, question) if yes_no else None
    if rights or subject in _RIGHTS:
        yield from filter(None, [rights])
        return
    # Options are a check of their own: a fact about another subject will not be among them.
    tried = likely[: 3 if field.options and not yes_no else 1]
    yield from filter(None, (_in_its_terms(subject, question, about) for subject in tried))


def _only_adds_words(subject: str, question: Question, asked: str) -> bool:
    """True of "Are you a naturalized citizen?": a known question with a word more, which narrows it.

    A chatty question puts its own words in place of the usual ones, so nothing known is left without them.
    """
    words = main_clause(asked).rstrip("?").split()
    kept = [
        word
        for word in words
        if not strange_terms(subject, _marked(question, word)) or countries_in(plain(word))
    ]
    while kept and has(listed_in("grammar.prepositions") + "|an?|the|and", plain(kept[-1])):
        kept.pop()
    return len(kept) < len(words) and "," not in asked and bool(understood(question.reworded(" ".join(kept))))


def _leans_on_the_rest(question: Question, asked: str) -> bool:
    """As "How many years of experience do you have?" does after "We build in Rust."."""
    rest = question.field.label.replace(asked, " ")
    is_narrowed = (
        names_in(rest, question.company) or countries_in(plain(rest)) or take_currencies(Words(plain(rest)))
    )
    return bool(is_narrowed) or has("experience|years", plain(asked))


@cache
def _abbreviations() -> dict[str, str]:
    return dict(line.split(" = ") for line in phrases("subjects.abbreviations"))


def _marked(question: Question, text: str) -> str:
    """In plain, unabbreviated words, with a marker for the employer and each language, skill and country."""
    words = Words(without_employer(plain(text), question.company, ""))
    words.reword(_abbreviations())
    for name in _skills_in(question, text):
        words.take(re.escape(plain(name)), "SKILL")
    for name in spoken(question.context):
        words.take(plain(name), "LANGUAGE")
    take_countries(words)
    return words.text


def _in_its_terms(subject: str, question: Question, asked: str) -> str | None:
    example, text = subjects()[subject].examples[0], plain(f"{question.field.label} {question.field.help}")
    if subject in YES_NO and is_negated(plain(asked)):
        return None
    if subject in ("years", "has_years"):
        return _about_years(subject, question, asked)
    if subject in ("relocate", "lives_in"):
        return _about_a_place(subject, question, asked)
    if subject == "starts_within":
        return _about_a_deadline(plain(asked))
    if subject == "start" and has("how many (?:days|weeks|months)|in (?:days|weeks|months)", text):
        return with_units(subjects()["notice"].examples[0], question.field)
    if "LANGUAGE" in example:
        named_here = [name for name in spoken(question.context) if has(plain(name), text)]
        return example.replace("LANGUAGE", named_here[0]) if len(named_here) == 1 else None
    if subject == "holds_degree":
        is_plain = not names_in(asked, question.company) - {"bachelors", "masters", "phd"} and not has(
            "in", plain(asked)
        )
        return example.replace("DEGREE", degree_level(asked) or "bachelor") if is_plain else None
    if subject in ("pay", "current_pay", "notice"):
        return None if has(listed_in("subjects.other_units"), text) else with_units(example, question.field)
    is_other_age = subject == "adult" and (
        has("under|younger|below", text) or set(rx(r"\d+").findall(text)) - {"18"}
    )
    # A name in the question narrows it: "Which Python meetups are in your city?"
    is_narrowed = subject not in ("linkedin", "github", "heard") and strange_terms(
        subject, " ".join(names_in(main_clause(asked), question.company) - {"u", "s", "us", "usa"})
    )
    is_anothers = subject in ("full_name", "first_name", "last_name", "email", "phone") and has(
        "their|company|business|preferred first", plain(asked)
    )
    return None if is_other_age or is_anothers or is_narrowed else example


def with_units(label: str, field: Field) -> str:
    """A plain question about pay or notice, in the currency and the period that the field names."""
    text = plain(f"{field.label} {field.help}")
    if "notice" in label:
        units = [f"in {unit}" for unit in ("days", "weeks", "months") if has(unit, text)]
    else:
        units = [code.replace("$", "dollars") for code in take_currencies(Words(text))]
        units += [period for period, pattern in _PERIODS.items() if has(pattern, text)]
    return " ".join([label.rstrip("?"), *units])


def _about_a_deadline(asked: str) -> str | None:
    limit = rx(r"(?:within|in|inside)(?: the next)? ((?:\d+|an?) (?:day|week|month)s?)").search(
        in_digits(asked)
    )
    if limit:
        return f"Can you start within {limit[1]}?"
    return "Can you start immediately?" if has(listed_in("subjects.at_once"), asked) else None


def _about_a_place(subject: str, question: Question, asked: str) -> str | None:
    places = places_named(asked) or places_named(question.field.label)
    if len(places) > 1 or has("miles|km|commut\\w+|near|within|around", plain(asked)):
        return None
    if subject == "lives_in" and not has("relocat\\w+|mov(?:e|ing)", plain(asked)):
        return f"Do you live in {places[0]}?" if places else None
    if places and has("live|living|based|located|already", plain(asked)):
        return f"Do you live in or are you willing to relocate to {places[0]}?"
    return f"Are you willing to relocate to {places[0]}?" if places else subjects()["relocate"].examples[0]


def _skills_in(question: Question, text: str) -> list[str]:
    """Those that the profile counts years of. One as short as "Go" must be written as the profile has it."""
    said = " ".join(map(skill_named, plain(rx(r"['’]s\b").sub("", text)).split()))
    return [
        name
        for name in question.context.profile.experience_years
        if f" {skill_named(plain(name))} " in f" {said} "
        and name.lower() != "total"
        and (len(name) > 2 or name in text)
    ]


def _about_years(subject: str, question: Question, asked: str) -> str | None:
    """Years with something that the profile does not count are not the person's total."""
    label, text = question.field.label, in_digits(plain(question.field.label).replace("a decade", "10 years"))
    said = " ".join(map(skill_named, in_digits(plain(rx(r"['’]s\b").sub("", label))).split()))
    skills = _skills_in(question, label)
    # What the years are years of: the words after "years of" or "spent", and the one before "experience".
    objects = rx(rf"\b(?:{listed_in('subjects.years_of')})(?=((?: \S+){{1,6}}))|(\S+) experience").findall(
        said
    )
    strange = strange_terms(subject, " ".join(map("".join, objects))) - subjects()["years"].vocabulary
    strange -= terms(" ".join(skill_named(plain(name)) for name in skills)) | set(rx(r"\d\S*").findall(text))
    others = {skill_named(name) for name in names_in(label, question.company)} - {
        skill_named(plain(name)) for name in skills
    }
    if (
        len(skills) > 1
        or others
        or has("months|here", plain(asked))
        or len(strange) > 2 * len(skills)
        or has("(?:this|that|your current) (?:employer|company|role|job|position)", plain(asked))
    ):
        return None
    if not skills and has(r"(?:us(?:ed|ing)|with|of|writ\w+) (?:it|them|that)", plain(asked)):
        return None
    with_skill = f" with {skills[0]}" if skills else ""
    if subject == "years":
        return f"How many years of experience do you have{with_skill}?"
    least = rx(r"(\d+)(?: plus| or more)? (?:years|yrs)").findall(text)
    is_floor = len(least) == 1 and not has(r"less|fewer|under(?! your)|most|up to|last|past|\d+ to \d+", text)
    return f"Do you have at least {least[0]} years of experience{with_skill}?" if is_floor else None
