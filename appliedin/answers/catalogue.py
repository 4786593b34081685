"""The facts that a model may point at. It sees their names only; code looks up the value."""

from appliedin.answers.context import Context
from appliedin.answers.fitting import fit
from appliedin.answers.geography import countries_in, named
from appliedin.answers.known import Known
from appliedin.answers.question import Question
from appliedin.answers.readers.identity import is_survey
from appliedin.answers.readers.languages import spoken
from appliedin.answers.rephrase import with_units
from appliedin.answers.topics import is_consent
from appliedin.answers.understanding import understand
from appliedin.answers.words import plain
from appliedin.forms import Field, Suggestion

# Each fact is described by the plain question that it answers, so the readers can fetch it.
_FACTS = {
    "person.full_name": "Your full name",
    "person.first_name": "Your first name",
    "person.last_name": "Your last name",
    "person.email": "Your email address",
    "person.phone": "Your phone number",
    "person.address": "Your full home address",
    "person.location": "Where do you live?",
    "person.city": "Your city",
    "person.region": "Your state or province",
    "person.postal_code": "Your postal code",
    "person.country": "Your country of residence",
    "person.time_zone": "Your time zone",
    "person.linkedin": "Your LinkedIn URL",
    "person.github": "Your GitHub URL",
    "person.website": "Your website",
    "person.portfolio": "Your portfolio URL",
    "person.drivers_license": "Do you have a driver's license?",
    "employment.current_employer": "Your current or most recent employer",
    "employment.current_title": "Your current or most recent job title",
    "education.degree": "Your highest degree",
    "education.school": "Your most recent school",
    "education.field": "Your most recent field of study",
    "education.graduation": "Your graduation date",
    "availability.notice": "Your notice period",
    "availability.start": "When can you start?",
    "availability.willing_to_relocate": "Are you willing to relocate?",
    "availability.willing_to_travel": "Are you willing to travel?",
    "pay.expected": "Your expected salary",
    "pay.minimum": "Your minimum salary",
    "pay.current": "Your current salary",
    "experience_years.total": "Your total years of experience",
}
_RIGHTS = {
    "authorization.authorized": "Are you authorized to work in that country?",
    "authorization.needs_sponsorship": "Will you need sponsorship, now or in the future, in that country?",
    "authorization.without_sponsorship": "Are you authorized to work in that country without sponsorship?",
    "authorization.citizen": "Are you a citizen of that country?",
}


def fact_names(context: Context) -> dict[str, str]:
    """Key to description, for each fact that is there. No value, and nothing of self-identification."""
    skills = {
        f"experience_years.{name}": f"Your years of experience with {name}"
        for name in context.profile.experience_years
        if name.lower() != "total"
    }
    languages = {f"languages.{name}": f"Your level of {name}" for name in spoken(context)}
    names = {
        key: label
        for key, label in (_FACTS | skills | languages).items()
        if _read(Field(id=key, label=label), context)
    }
    standing = {
        f"answers.{at}": label
        for at, label in enumerate(context.profile.answers, 1)
        if not is_private(Field(id="", label=label), context)
    }
    return names | (_RIGHTS if context.profile.authorization else {}) | standing


def suggest(field: Field, fact_key: str, context: Context) -> Suggestion | None:
    label = fact_names(context).get(fact_key)
    if (
        label is None
        or field.kind == "file"
        or is_private(field, context)
        or Question.of(field, context).about_others
    ):
        return None
    if fact_key.startswith("answers."):
        known: Known | None = Known(f'profile: answers."{label}"', context.profile.answers[label])
    else:
        asked = _in_its_terms(label, fact_key, field, context)
        known = (
            _read(Field(id=field.id, label=asked, kind=field.kind, options=field.options), context)
            if asked
            else None
        )
    value = fit(known, field).value if known else None
    return Suggestion(value=value, source=f'{known.source}, read as "{label}"') if known and value else None


def _in_its_terms(label: str, fact_key: str, field: Field, context: Context) -> str | None:
    """The country, the currency and the unit come from the field, whatever the model made of it."""
    if fact_key in _RIGHTS:
        countries = countries_in(plain(field.label)) or context.countries
        return label.replace("that country", named(countries[0])) if len(countries) == 1 else None
    return with_units(label, field) if fact_key.startswith(("pay.", "availability.notice")) else label


def _read(field: Field, context: Context) -> Known | None:
    reading = understand(Question.of(field, context))
    return reading.known if reading else None


def is_private(field: Field, context: Context) -> bool:
    question = Question.of(field, context)
    return is_consent(question) or is_survey(question)
