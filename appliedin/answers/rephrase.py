"""Plain questions that an unknown wording probably means. Their answers are only ever suggested.

"No stress, but would we ever have to sort out a visa for you?" becomes "Will you now or in the future
require visa sponsorship to work in the United States?". The country, the unit and the skill always come
from the field itself, never from the guess.
"""

from collections.abc import Iterator

from appliedin.answers import embedding
from appliedin.answers.amounts import in_digits
from appliedin.answers.career import degree_level
from appliedin.answers.employers import without_employer
from appliedin.answers.geography import countries_in, named, take_countries
from appliedin.answers.options import lead
from appliedin.answers.question import Question
from appliedin.answers.readers.languages import spoken
from appliedin.answers.readers.pay import take_currencies
from appliedin.answers.readers.skills import skill_named
from appliedin.answers.similarity import focus, is_negated, names_in, terms
from appliedin.answers.subjects import YES_NO, ranked, strange_terms, subjects
from appliedin.answers.words import Words, has, listed_in, plain, rx
from appliedin.forms import Field
from appliedin.places.locate import mentions

_PERIODS = {
    "annual": r"annual\w*|year\w*",
    "monthly": r"month\w*",
    "hourly": r"hour\w*",
    "daily": "per day|a day|day rate|daily",
    "weekly": r"week\w*",
}
_NAMED_OUTRIGHT = ("linkedin", "github", "website", "city", "heard", "notice")
_UNAIDED = (
    r"(?:without|with no|not (?:need|require)|no need|free (?:of|from))\b.*"
    r"\b(?:sponsor\w*|visas?|immigration)|no (?:visa|sponsorship) (?:needed|required)"
)


def rephrasings(question: Question) -> Iterator[str]:
    """The likeliest first: the asking part alone, and then the plain question of the nearest subject."""
    label = question.field.label
    asked = focus(label)
    if asked != label and not _leans_on_the_rest(question, asked):
        yield asked
    model = embedding.load(question.context.model_folder)
    asked_words, whole, yes_no = _marked(question, asked), _marked(question, label), takes_yes_or_no(question)
    likely = ranked(asked_words, whole, yes_no, model)
    if not likely and not question.field.options and question.field.kind != "checkbox":
        # "Do you tinker? If you have a GitHub, show us" wants a link, however it opens.
        likely = [name for name in ranked(whole, whole, False, model)[:1] if name in _NAMED_OUTRIGHT]
    # Options are a check of their own: a fact about another subject will not be among them.
    is_checked = question.field.options and not takes_yes_or_no(question)
    yield from filter(
        None, (_in_its_terms(subject, question, asked) for subject in likely[: 3 if is_checked else 1])
    )


def takes_yes_or_no(question: Question) -> bool:
    field, asked = question.field, plain(focus(question.field.label))
    if field.kind == "checkbox" or any(lead(option)[0] is not None for option in field.options):
        return True
    if field.options and not any(plain(option).startswith("i ") for option in field.options):
        return False
    opens_so = has(f"^(?:{listed_in('subjects.yes_no')})", asked) and not has(
        listed_in("subjects.request"), asked
    )
    is_link = has(
        "linkedin|github|portfolio|website|site|blog|link|number|in mind|how (?:much|long|many)", asked
    )
    return opens_so and not is_link and field.kind in ("text", "textarea", "select", "radio")


def _leans_on_the_rest(question: Question, asked: str) -> bool:
    """As "How many years of experience do you have?" does after "We build in Rust."."""
    rest = question.field.label.replace(asked, " ")
    is_narrowed = (
        names_in(rest, question.company) or countries_in(plain(rest)) or take_currencies(Words(plain(rest)))
    )
    return bool(is_narrowed) or has("experience|years", plain(asked))


def _marked(question: Question, text: str) -> str:
    words = Words(without_employer(plain(text), question.company, ""))
    for name in spoken(question.context):
        words.take(plain(name), "LANGUAGE")
    take_countries(words)
    return words.text


def _in_its_terms(subject: str, question: Question, asked: str) -> str | None:
    example, text = subjects()[subject].examples[0], plain(f"{question.field.label} {question.field.help}")
    if subject in ("authorized", "sponsorship", "citizen"):
        return _about_rights(subject, question, plain(asked))
    if subject in YES_NO and is_negated(plain(asked)):
        return None
    if subject in ("years", "has_years"):
        return _about_years(subject, question, asked)
    if subject in ("relocate", "lives_in"):
        return _about_a_place(subject, question, asked)
    if "LANGUAGE" in example:
        named_here = [name for name in spoken(question.context) if has(plain(name), text)]
        return example.replace("LANGUAGE", named_here[0]) if len(named_here) == 1 else None
    if subject == "holds_degree":
        is_plain = not names_in(asked, question.company) - {"bachelors", "masters", "phd"} and not has(
            "in", plain(asked)
        )
        return example.replace("DEGREE", degree_level(asked) or "bachelor") if is_plain else None
    if subject in ("pay", "current_pay", "notice"):
        return with_units(example, question.field)
    is_other_age = subject == "adult" and (
        has("under|younger|below", text) or set(rx(r"\d+").findall(text)) - {"18"}
    )
    # A name in the question narrows it: "Which Python meetups are in your city?"
    is_narrowed = (
        subject not in ("linkedin", "github", "heard")
        and terms(" ".join(names_in(asked, question.company))) - subjects()[subject].vocabulary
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


def _about_rights(subject: str, question: Question, asked: str) -> str | None:
    label = question.field.label
    countries = (
        countries_in(asked) or countries_in(plain(label)) or _countries_of_towns(label) or question.countries
    )
    if len(set(countries)) != 1 or has(
        "preferred|have you (?:ever|previously|been|had)|currently on|hold .*visa|transferable", asked
    ):
        return None
    country = named(countries[0])
    if subject != "citizen" and has(_UNAIDED, asked) and not is_negated(rx(_UNAIDED).sub("", asked)):
        return f"Can you work in {country} now and in the future without sponsorship?"
    if is_negated(asked):
        return None
    if subject == "sponsorship":
        # "We cannot sponsor. Is that all right with you?" asks the opposite.
        asks_consent = has("ok|okay|fine|all right|alright|understand|aware|acceptable|work for you", asked)
        if not has(listed_in("subjects.needing"), asked) and (asks_consent or not has(r"sponsor\w*", asked)):
            return None
    elif subject == "authorized" and has(
        "assistance|support|help|need|require|office|onsite|on site|hours", asked
    ):
        return None
    if subject == "citizen" and has(r"or|dual|other", asked):
        return None
    return subjects()[subject].examples[0].replace("COUNTRY", country)


def _places(text: str) -> list[str]:
    names = rx(
        r"\b(?:in|to|of|near|around|[Oo]ur|call|[Ii]s|an?) (?:the )?([A-Z]\w+(?:,? [A-Z]\w+){0,3})"
    ).findall(text)
    return [name.rstrip(".") for name in names if mentions(name)]


def _countries_of_towns(label: str) -> list[str]:
    return [
        mention.readings[0].country
        for name in _places(label)
        for mention in mentions(name)
        if mention.readings
    ]


def _about_a_place(subject: str, question: Question, asked: str) -> str | None:
    places = _places(asked) or _places(question.field.label)
    if len(places) > 1 or has("miles|km|commut\\w+|near|within|around", plain(asked)):
        return None
    if subject == "lives_in" and not has("relocat\\w+|mov(?:e|ing)", plain(asked)):
        return f"Do you live in {places[0]}?" if places else None
    if places and has("live|living|based|located|already", plain(asked)):
        return f"Do you live in or are you willing to relocate to {places[0]}?"
    return f"Are you willing to relocate to {places[0]}?" if places else subjects()["relocate"].examples[0]


def _about_years(subject: str, question: Question, asked: str) -> str | None:
    """Years with something that the profile does not count are not the person's total."""
    label, text = question.field.label, in_digits(plain(question.field.label))
    said = " ".join(map(skill_named, in_digits(plain(rx(r"['’]s\b").sub("", label))).split()))
    skills = [
        name
        for name in question.context.profile.experience_years
        if f" {skill_named(plain(name))} " in f" {said} "
        and name.lower() != "total"
        and (len(name) > 2 or name in label)
    ]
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
        or len(strange) > 2 * len(skills)
        or has("(?:this|that|your current) (?:employer|company|role|job|position)", plain(asked))
    ):
        return None
    if not skills and has(r"(?:us(?:ed|ing)|with|of|writ\w+) (?:it|them|that)", plain(asked)):
        return None
    with_skill = f" with {skills[0]}" if skills else ""
    if subject == "years":
        return f"How many years of experience do you have{with_skill}?"
    least = rx(r"(\d+)(?: plus| or more)? years").findall(text)
    is_floor = len(least) == 1 and not has(r"less|fewer|under(?! your)|most|last|past|\d+ to \d+", text)
    return f"Do you have at least {least[0]} years of experience{with_skill}?" if is_floor else None
