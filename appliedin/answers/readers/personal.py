"""Being of age, holding a driving licence, and how the person heard of the job."""

from functools import partial

from appliedin.answers.amounts import in_digits
from appliedin.answers.employers import without_employer
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.options import lead, yes_or_no
from appliedin.answers.question import Question
from appliedin.answers.words import has, is_all, listed_in, plain, rx

_ADULT = 18
_OF_AGE = (
    r"(?:(?:can you )?(?:please )?confirm (?:that )?)?(?:are you|i am|you are|(?P<later>will you be))"
    r"(?: currently)? (?:aged? )?(?P<least>at least |a minimum of |over |above |older than )?"
    r"(?P<under>under |"
    r"younger than )?(?:the age of |age )?(?P<age>\d\d)"
    r"(?P<plus> plus)?(?: years?)?(?: old| of age)?(?P<more> or (?:older|over|above))?(?: years of age)?"
    r"(?(later) (?:at (?:the )?time of hire|(?:by|on) (?:your|the) start date))"
)
_HEARD = listed_in("answer_readers.personal_heard")
_A_PERSON = listed_in("answer_readers.personal_a_person")
_ANOTHER_WAY = rf"{_A_PERSON}|other|not|third party|external|indeed|monster|glassdoor|linkedin"
_CHANNELS = {
    "own site": (
        r"(?:(?:job )?posting on )?(?:(?:EMPLOYER|company|companys|corporate|public|our|your|the|official|"
        r"com) )*(?:(?:careers?|jobs) (?:web ?site|site|page|portal)|web ?site|site)|"
        r"(?:EMPLOYER|company) careers?"
    ),
    "linkedin": r"linked ?in(?: (?:jobs?|job (?:post|posting|board|ad|search)))?",
    "job board": r"(?:online )?job (?:board|site|portal)s?",
    "referral": r"(?:employee )?referral",
    "search": r"google(?: search)?|(?:web|internet|online) search|search engine",
}


def read_age(question: Question) -> Interpretation | None:
    ask = question.ask.replace("eighteen", "18").replace("of legal working age ", "")
    ask = ask.replace("legally an adult ", "").replace("an adult ", "")
    found = rx(_OF_AGE).fullmatch(in_digits(ask)) if any(map(str.isdigit, ask)) else None
    if (
        not found
        or question.about_others
        or bool(found["under"]) == bool(found["least"] or found["plus"] or found["more"])
    ):
        return None
    born, today = question.context.profile.person.date_of_birth, question.context.today
    meaning = f"age {'under' if found['under'] else 'at least'} {found['age']}"
    if found["later"]:
        meaning += " when hired"
    if born is None:
        adult = f"age at least {_ADULT}", partial(_if_yes, not found["under"], question.field.label)
        return Interpretation(meaning, follows_from=adult if int(found["age"]) <= _ADULT else None)
    age = today.year - born.year - ((today.month, today.day) < (born.month, born.day))
    answer = (age >= int(found["age"])) != bool(found["under"])
    if found["later"] and age < int(found["age"]):
        return Interpretation(meaning)
    return Interpretation(meaning, yes_or_no(answer, "profile: person.date_of_birth", question.field.label))


def _if_yes(answer: bool, label: str, text: str, source: str) -> Known | None:
    return yes_or_no(answer, source, label) if lead(text)[0] else None


def read_licence(question: Question) -> Interpretation | None:
    asked = (
        r"do you (?:currently )?(?:have|hold|possess) an? (?:(?:valid|current|and) )*(?:drivers?|"
        r"driving) licen[sc]e"
    )
    if not is_all(asked, question.ask) or question.aside:
        return None
    held = question.context.profile.person.drivers_license
    return Interpretation(
        "driving licence",
        None if held is None else yes_or_no(held, "profile: person.drivers_license", question.field.label),
    )


def read_heard(question: Question) -> Interpretation | None:
    if not has(_HEARD, question.ask):
        return None
    words = question.words_with_employer()
    words.take(_HEARD)
    words.take("working(?= at| for| with)|before applying")
    if not words.spent(
        "us EMPLOYER this our company job role position opportunity opportunities roles jobs openings "
        "opening vacancy employment posting open ad at with or and career for advertised posted listing "
        "listed"
    ):
        return None
    return Interpretation("heard of", adapt=lambda text, source: _channel(question, text, source))


def _channel(question: Question, text: str, source: str) -> Known:
    def kind(option: str) -> str | None:
        if has(_ANOTHER_WAY, plain("".join(rx(r"\(.*\)").findall(option)).replace(text, ""))):
            return None
        bare = rx(r"\(.*\)").sub("", option)
        said = [plain(bare), without_employer(plain(bare), question.company, question.field.label)]
        return next(
            (name for name, pattern in _CHANNELS.items() if any(is_all(pattern, one) for one in said)), None
        )

    def both_kinds(option: str) -> bool:
        halves = rx(r"/| or ").split(option)
        return len(halves) == 2 and all(kind(half) == kind(text) for half in halves)

    def choose(options: list[str]) -> list[str]:
        exact = [option for option in options if plain(option) == plain(text)]
        alike = [
            option for option in options if kind(text) and (kind(option) == kind(text) or both_kinds(option))
        ]
        examples = [
            o
            for o in options
            if plain(text) in [plain(one) for one in rx(r"[(),]|e\.g\.").split(o)[1:]]
            and not has(_A_PERSON, plain(o))
        ]
        pages = [o for o in options if kind(text) == "own site" and _is_careers_page(o, question.company)]
        return exact or alike or examples or pages

    return Known(source, text, choose=choose)


def _is_careers_page(option: str, company: str) -> bool:
    """The form may know its employer by a longer or a shorter name than the posting does."""
    page = rx(r"((?:\w+ ){1,4})careers? (?:page|site|website)").fullmatch(plain(option))
    names = sorted((page[1].replace(" ", "") if page else "", plain(company).replace(" ", "")), key=len)
    return len(names[0]) > 2 and names[0] in names[1]
