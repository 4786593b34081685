"""Voluntary self-identification. It follows the person's setting, and is never inferred."""

from dataclasses import replace
from functools import partial

from appliedin.answers.known import Interpretation, Known
from appliedin.answers.options import declines, lead
from appliedin.answers.question import SOMEONE_ELSE, Question
from appliedin.answers.words import has, is_all, listed_in, plain, rx, words_in

SUBJECTS = {
    "pronouns": r"(?:gender )?pronouns?",
    "transgender": r"transgender(?: experience)?|trans",
    "orientation": r"sexual (?:orientation|identity)|sexuality",
    "lgbtq": r"lgbt\w*\+?|2slgbt\w*\+?",
    "hispanic": r"hispanic(?: or)?(?: latin\w+)*(?: or spanish(?= origin))?|latin[oaxe]",
    "race": r"race|races|racial|ethnicity|ethnicities|ethnic",
    "gender": r"gender|sex",
    "veteran": (
        r"(?:military )?veterans?(?: of the (?:usa )?(?:armed forces|military))?|"
        r"military (?:status|service)|served (?:on active duty )?in the (?:usa )?(?:military|"
        r"armed forces)"
    ),
    "disability": r"disability|disabilities|disabled",
    "age": r"age(?: (?:range|group|bracket|band))?|how old",
    "religion": r"religion|religious|belief|faith",
}
_HARMLESS = words_in("answer_readers.identity_harmless")
# These narrow the question, so that the person's one answer for the subject may not be true of it.
_NARROWER = listed_in("answer_readers.identity_narrower")
_NOT_SURVEY = listed_in("answer_readers.identity_not_survey")
_SCREENING = listed_in("answer_readers.identity_screening")
_SURVEY = listed_in("answer_readers.identity_survey")
_SAME = (
    {"female", "woman"},
    {"male", "man"},
    {"non binary", "nonbinary"},
    {"heterosexual", "straight", "heterosexual straight", "straight heterosexual"},
    {"white", "white caucasian", "white or caucasian"},
)
_SENTENCES = {
    "veteran": (
        r"(?:i am|i identify as)( not)? (?:a |one or more of the classifications of (?:a )?)?(?:protected "
        r")?veteran(?: listed above)?|(not) a (?:protected )?veteran|(no) military service"
    ),
    "disability": r"i( do not)? have a disability(?: .*)?",
    "hispanic": r"(?:i am )?(not )?hispanic (?:or )?latin\w+",
}


def is_survey(question: Question) -> bool:
    subject = has(
        "|".join(pattern for name, pattern in SUBJECTS.items() if name != "age"), question.ask
    ) or is_all(f"(?:what is your )?(?:{SUBJECTS['age']})", question.ask)
    can_decline = any(map(declines, question.field.options))
    in_survey = has(_SURVEY, plain(question.field.section)) or has(
        "identify$|self identify|under ?represented|minority|of colou?r|indigenous|aboriginal|immigrant|"
        "neurodiver\\w+|military|armed forces|socio ?economic|free school meals|carer|"
        "first generation|caregiver|communities|marital",
        question.ask,
    )
    is_short = (
        len(question.ask.split()) < 16
        and question.field.kind != "textarea"
        and not has("why|tell|how (?:do|have) you (?!identify|describe)", question.ask)
    )
    return (subject and (can_decline or is_short) and not has(_NOT_SURVEY, question.ask)) or (
        can_decline and in_survey and not has(_SCREENING, question.ask)
    )


def read_identity(question: Question) -> Interpretation | None:
    words = question.words()
    words.take("live with(?= a disability)")
    subjects = words.which(SUBJECTS)
    narrower = words.take(_NARROWER) or rx("active duty|served").search(question.ask)
    if "race" in subjects and "hispanic" in subjects:
        subjects.remove("race")
    if subjects == ["race"] and _only_asks_hispanic(question.field.options):
        subjects = ["hispanic"]
    understood = (
        len(subjects) == 1 and words.spent(_HARMLESS) and not has(SOMEONE_ELSE, plain(question.field.section))
    )
    if not understood and not is_survey(question):
        return None
    settings = question.context.profile.self_identification
    key = next((subject for subject in subjects if subject in settings), "default")
    setting, source = settings.get(key, "ask"), f"profile: self_identification.{key}"
    meaning = f"identity {subjects[0]} {narrower[0] if narrower else ''}" if understood else ""
    adapt = partial(_stated, subject=subjects[0]) if understood else None
    if setting.lower() == "decline" or declines(setting):
        in_words = understood and question.field.required and subjects != ["age"]
        known = Known(source, "Prefer not to say" if in_words else None, choose=_declining, basis="decline")
        # Pronouns are for addressing the person, so a general refusal may not be meant for them.
        if subjects == ["pronouns"] and key == "default" and not question.field.options:
            known = replace(known, offer_only=True)
        return Interpretation(meaning, known if in_words or question.field.options else None, adapt)
    is_no = _polarity(setting, subjects[0] if subjects else "") is False and not has(
        "protected", plain(setting)
    )
    fits = (
        understood
        and setting.lower() != "ask"
        and (
            not narrower
            or (is_no and is_all("protected|physical|usa|as .*", narrower[0]))
            or has(narrower[0], plain(setting))
        )
    )
    return Interpretation(meaning, _stated(setting, source, subjects[0]) if fits else None, adapt)


def _only_asks_hispanic(options: list[str]) -> bool:
    stated = [option for option in options if not declines(option)]
    return (
        len(stated) == 2
        and {_polarity(option, "hispanic") for option in stated} == {True, False}
        and all(has("hispanic", plain(option)) for option in stated)
    )


def _declining(options: list[str]) -> list[str]:
    found = list(filter(declines, options))
    # Of "Not specified" and "I prefer not to say", only the second is surely a refusal.
    return [
        option for option in found if has("prefer|wish|want|declined?|choose|rather", plain(option))
    ] or found


def _polarity(text: str, subject: str) -> bool | None:
    opening, rest = lead(text)
    found = rx(_SENTENCES.get(subject, "$^")).fullmatch(rest)
    return not any(found.groups()) if found and rest else None if rest else opening


def _stated(text: str, source: str, subject: str) -> Known:
    if declines(text):
        return Known(source, text, choose=_declining)
    own, said = _polarity(text, subject), [plain(part) for part in text.split(";")]

    def says_it(option: str) -> bool:
        if own is not None:
            # A veteran need not be a protected one, and one who is not protected may still be a veteran.
            unsure = has("protected", plain(option if own else text)) and not has(
                "protected", plain(text if own else option)
            )
            return _polarity(option, subject) == own and not unsure
        name = plain(rx(r"\(.*|:.*").sub("", option))
        if subject == "pronouns":
            return (
                name.split()[:2] == said[0].split()[:2]
                and len(name.split()) <= 3
                and not has("they", " ".join(name.split()[2:]))
            )
        return any(name == one or any({name, one} <= same for same in _SAME) for one in said)

    def choose(options: list[str]) -> list[str]:
        return [option for option in options if plain(option) == plain(text)] or list(
            filter(says_it, options)
        )

    return Known(source, text, choose=choose, several=len(said) > 1)
