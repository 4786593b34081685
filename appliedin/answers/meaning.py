"""When two questions are the same question, and how far an answer to one can reach."""

from functools import lru_cache

from appliedin.answers.employers import without_employer
from appliedin.answers.geography import countries_in
from appliedin.answers.help_text import qualifies
from appliedin.answers.kept import Scope
from appliedin.answers.known import Interpretation
from appliedin.answers.question import Question
from appliedin.answers.readers.rights_wording import GATE
from appliedin.answers.topics import is_consent
from appliedin.answers.words import Words, has, is_all, listed_in, plain, rx, words_in

_SAME = {
    "": (
        r"(?:if|as|when) (?:needed|required|necessary)$|at this time|(?<=have )access to(?= reliable)|"
        r"pre employment(?= background| drug)|(?<=felony )offen[cs]es?|"
        r"(?<=^have you )(?:ever|previously)(?= \w+(?:ed|en|ld)\b)"
    ),
    "willing": (
        r"(?:willing|open|prepared|happy|comfortable|ok|okay|fine)(?: (?:to|with))?|"
        r"^would you(?= (?:work|travel|commute|take|undergo|complete|join|participate) )"
    ),
    "supposing": r"^would you(?! (?:be )?(?:willing|able|available|interested|like|need|require|prefer)\b)",
    "able": r"able to|can",
    "available": r"available (?:to|for)",
    "have": r"hold|possess|have got",
    "need": r"(?:^will you )?(?:requires?|needs?)",
    "onsite": r"on site|in person|in (?:the )?office",
    "week": r"(?:per|a|each|every) week",
    "work": r"working",
    "worked for": r"(?:been employed|worked) (?:by|at)",
    "terminated": r"fired|dismissed",
    "join": r"(?:participat(?:e|ing)|tak(?:e|ing) part) in",
    "pounds": r"lbs?",
    "noncompete": r"non ?compet(?:e|es|ition)(?: (?:agreements?|clauses?))?",
    "have noncompete": r"(?:subject to|bound by|under|have) (?:an?y? )?noncompete(?: in place)?",
    "convicted of felony": (
        r"(?:been convicted of (?:an?y? )?felon(?:y|ies))|(?<=have )any felony convictions"
    ),
    "have convicted": r"^(?:have you|do you have) convicted",
    "drug test": r"drug (?:screen(?:ing)?|testing)",
    "background check": r"background (?:screen(?:ing)?|investigation)",
    "travel": r"travell?ing",
    "license": r"licence",
    "drivers": r"driving(?= license)",
    "undergo": (
        r"undergoing|(?:submit(?:ting)? to|complet(?:e|ing)|tak(?:e|ing)|(?<=willing )have)"
        r"(?= an? (?:\w+ )?(?:background|drug))"
    ),
    "EMPLOYER": (
r"(?:our|this) (?:company|organi[sz]ation)|(?<=for )us|(?<=at )us|(?<=with )us|(?<=join )us|"
    r"(?<=why )us"
),
    "why": (
r"why (?:do|would) you (?:want|like) to (?:work (?:at|for|with)|join)|"
    r"why are you interested in (?:work (?:at|for|with)|joining)"
),
    "1": "one", "2": "two", "3": "three", "4": "four", "5": "five",
}  # fmt: skip
_EMPTY = words_in("questions.meaning_empty")
_POINTS_ELSEWHERE = listed_in("questions.meaning_points_elsewhere")
_BY_COUNTRY = (
    rf"{GATE}|country|countries|salary|compensation|pay|rate|wage|clearance|licen[sc]\w+|registered|"
    r"registration|tax|national|social security|passport"
)
_BY_PLACE = listed_in("questions.meaning_by_place")
_THIS_JOB = listed_in("questions.meaning_this_job")
_THIS_EMPLOYER = listed_in("questions.meaning_this_employer")
_OWN_TERMS = listed_in("questions.meaning_own_terms")
_FOLLOWS_ON = listed_in("questions.meaning_follows_on")
_BARE = (
    r"(?:(?:other|please|specify|explain|describe|details?|comments?|why|which|who|when|where|name|date|"
    r"title|type|number|level|more|additional|information|notes?|answer|yes|no|select|one|phone|email|"
    r"address|relationship|company|position|from|to|start|end|year|month|\d+)(?: |$))*"
)


def wording(question: Question) -> str:
    """The label's words in their order, less those that carry no meaning. Every negation and name stays."""
    framed = question.framed
    text = f"{framed.aside} {framed.ask} {framed.examples} {framed.explain_if}"
    return in_standard_words(without_employer(text, question.company, "") if question.company else text)


@lru_cache(maxsize=8192)
def in_standard_words(text: str) -> str:
    words = Words(text)
    for word, pattern in _SAME.items():
        words.take(pattern, word)
    return _in_one_order(" ".join(map(_singular, words.left(_EMPTY))))


def _singular(word: str) -> str:
    return word.removesuffix("s") if len(word) > 4 and not word.endswith(("ss", "us", "is")) else word


def _in_one_order(text: str) -> str:
    """So that "hybrid work" is "work in a hybrid", and "preferred X" is "which X do you prefer"."""
    text = rx(r"\b(hybrid|remote|onsite|shift|weekend|night|(?:full|part) time) work\b").sub(r"work \1", text)
    text = rx(r"\b(work remote)ly\b").sub(r"\1", text)
    return rx(r"^(?:which )?(.+) prefer$").sub(r"preferred \1", text)


def depends_on_place(question: Question) -> bool:
    """Its answer may differ with the job's country, which it does not name."""
    return has(f"{_BY_COUNTRY}|{_BY_PLACE}", question.ask) and not countries_in(question.ask)


def meaning_of(question: Question, reading: Interpretation | None) -> str:
    """Empty when no other question can be trusted to be this one."""
    if reading and (reading.meaning or question.field.group):
        return reading.meaning
    words = wording(question)
    section = plain(question.field.section) if question.about_others else ""
    help_text = countries = ""
    leans_on_help = len(words.split()) < 3 or has(_POINTS_ELSEWHERE, question.ask) or qualifies(question)
    if reading or is_consent(question) or leans_on_help:
        help_text = question.help
    if depends_on_place(question):
        if not question.countries and has(_BY_COUNTRY, question.ask) and not is_consent(question):
            return ""
        countries = " ".join(question.countries)
    return f"{words}|{section}|{help_text}|{countries}" if words else ""


def reach_of(question: Question, reading: Interpretation | None) -> Scope:
    """The widest scope in which an answer to it can still be true."""
    if reading and reading.meaning:
        return "employer" if "EMPLOYER" in reading.meaning else "everyone"
    label = without_employer(
        plain(question.field.label), question.company, "" if question.company else question.field.label
    )
    words = Words(label)
    words.take(
        "(?:tell|let|give|show|send|walk|help|provide) us|(?:share|shared) with us|"
        "we would (?:love|like) to know|(?:type|write|enter|link|it) here"
    )
    if (
        question.field.group
        or has(_FOLLOWS_ON, label)
        or (is_all(_BARE, label) and not question.about_others)
    ):
        return "job"
    if not meaning_of(question, reading):
        return "job"
    if is_consent(question):
        help_text = without_employer(question.help, question.company, "")
        said = f"{words.text} {help_text} {plain(' '.join(question.field.options))}"
        return (
            "employer"
            if has(f"{_THIS_EMPLOYER}|{_OWN_TERMS}", said) or len(label.split()) < 5
            else "everyone"
        )
    if has(_THIS_JOB, label):
        return "job"
    return "employer" if has(_THIS_EMPLOYER, words.text) or has("^why|anything else", label) else "everyone"
