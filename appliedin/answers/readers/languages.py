"""Spoken languages. One that is not listed is unknown, not absent."""

from appliedin.answers.amounts import Range
from appliedin.answers.context import Context
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.options import yes_or_no
from appliedin.answers.question import Question
from appliedin.answers.words import Words, has, listed_in, plain, rx, words_in

_LANGUAGES = listed_in("answer_readers.languages_languages")
_OWN_NAMES = {
    "deutsch": "german",
    "englisch": "english",
    "francais": "french",
    "anglais": "english",
    "espanol": "spanish",
    "ingles": "english",
}
# From 1 (A1) to 6 (C2), and 7 for a native speaker.
_LEVELS = {
    r"native(?: (?:or )?bilingual| speaker| level)?|bilingual|mother tongue|first language|"
    r"muttersprache(?: oder zweisprachig)?|(?:bilingue ou )?langue maternelle|nativo": (
        7,
        7,
    ),
    r"near native": (6, 6),
    r"upper intermediate|professional working": (4, 4),
    r"fluent|fluently|fluency|full professional|business fluent|verhandlungssicher|fliessend|courant|"
    r"fluido": (
        5,
        6,
    ),
    r"advanced|avance|avanzado": (5, 5),
    r"proficient|professional|business": (4, 6),
    r"intermediate|conversational|limited working|intermediaire|intermedio": (3, 4),
    r"basic|beginner|elementary|debutant|grundkenntnisse|basico": (1, 2),
    r"none|aucune|keine": (0, 0),
}
_CEFR = ("a1", "a2", "b1", "b2", "c1", "c2")
_HARMLESS = words_in("answer_readers.languages_harmless")


def level(text: str) -> Range | None:
    words = Words(rx(r"(?<=\d) plus\b").sub("", plain(text)))
    grades = [at for at, grade in enumerate(_CEFR, 1) if words.take(grade)]
    spans = [span for pattern, span in _LEVELS.items() if words.take(pattern)]
    if words.left("level proficiency or to speaker cefr working") or not (grades or spans):
        return None
    native = [7] if (7, 7) in spans else []
    ends = grades + native if grades else [end for span in spans for end in span]
    return Range(min(ends), max(ends))


def spoken(context: Context) -> dict[str, tuple[str, str, str]]:
    """By plain English name: the name and the level as written, and their source."""
    held = [
        (one.language, one.fluency, "resume: languages") for one in context.resume.languages if one.language
    ]
    held += [
        (name, fluency, f"profile: languages.{name}") for name, fluency in context.profile.languages.items()
    ]
    return {_OWN_NAMES.get(plain(one[0]), plain(one[0])): one for one in held if plain(one[0])}


def read_language(question: Question) -> Interpretation | None:
    held, words = spoken(question.context), question.words()
    names = "|".join([_LANGUAGES, *(name for name in held if name.replace(" ", "").isalpha())])
    named = set(rx(rf"\b(?:{names})\b").findall(words.text))
    if question.about_others:
        return None
    if len(named) > 1:
        return _read_both(question, words, names)
    if not named:
        return _read_list(question, words)
    words.take(names)
    language = named.pop()
    own = held.get(language)
    if not question.is_yes_no:
        asks_level = words.take(
            "level|proficiency|fluency|knowledge|skills|how (?:well|good|fluent|proficient)|"
            "(?:rate|^how is|^how (?:would|do) you describe) your"
        )
        if not asks_level or not words.spent(f"{_HARMLESS} how rate describe"):
            return None
        return Interpretation(
            f"level of {language}", _own_level(own[1], own[2]) if own and own[1] else None, _own_level
        )
    return _read_speaks(question, words, language)


def _read_both(question: Question, words: Words, names: str) -> Interpretation | None:
    pair = words.take(f"(?:both )?({names}) and ({names})")
    if not (pair and question.is_yes_no):
        return None
    readings = [_read_speaks(question, Words(words.text), name) for name in pair.groups()]
    known = [reading.known for reading in readings if reading and reading.known]
    refusals = [one for one in known if one.text == "No"]
    return Interpretation("", (refusals or known)[0]) if refusals or len(known) == 2 else None


def _read_speaks(question: Question, words: Words, language: str) -> Interpretation | None:
    own = spoken(question.context).get(language)
    words.take("first language", "native")
    words.take("(?:very )?good(?=.* [abc][12])")
    words.take("in an? (?:professional|business|work) (?:setting|environment|context)")
    rest = " ".join(words.left(f"{_HARMLESS} are is you your do can able a an in of the to with"))
    wanted = level(rest) if rest else Range(4, 7) if has("speak|communicate", question.ask) else None
    if wanted is None:
        return None
    has_level = own and level(own[1])
    answer = (
        None
        if not has_level
        else True
        if has_level.low >= wanted.low
        else False
        if has_level.high < wanted.low - 1 and (rest or not has_level.high) and "bilingual" not in rest
        else None
    )
    known = yes_or_no(answer, own[2], question.field.label) if own and answer is not None else None
    return Interpretation(f"speaks {language} {wanted.low} {bool(rest)}", known)


def _own_level(text: str, source: str) -> Known:
    def choose(options: list[str]) -> list[str]:
        own = level(text)
        levels = {option: found for option in options if (found := level(option))}
        exact = [option for option in options if plain(option) == plain(text)]
        if own is None or exact:
            return exact
        if own.low == 7 and all(found.high < 7 for found in levels.values()) and len(levels) == len(options):
            own = Range(6, 6)
        fits = {option: found for option, found in levels.items() if own.inside(found)}
        return [option for option, found in fits.items() if found == own] or list(fits)

    return Known(source, text, choose=choose)


def _read_list(question: Question, words: Words) -> Interpretation | None:
    if (
        question.is_yes_no
        or not words.take("languages?")
        or not has("speak|spoken|fluent|fluently", words.text)
    ):
        return None
    fluent = words.take("fluent|fluently|c1 level")
    if not words.spent("all speak spoken written verbal and"):
        return None
    held = spoken(question.context)
    levels = {name: level(one[1]) for name, one in held.items()}
    if not held or (
        fluent and not all(found and (found.low >= 5 or found.high < 5) for found in levels.values())
    ):
        return Interpretation(f"languages {bool(fluent)}")
    names = [name for name, found in levels.items() if not found or found.low >= (5 if fluent else 3)]
    text = ", ".join(
        held[name][0] if fluent or not held[name][1] else f"{held[name][0]} ({held[name][1]})"
        for name in names
    )

    def choose(options: list[str]) -> list[str]:
        return [option for option in options if plain(rx(r"\([A-Z]+\)").sub("", option)) in names]

    source = "; ".join(dict.fromkeys(held[name][2].partition(".")[0] for name in names))
    return Interpretation(
        f"languages {bool(fluent)}", Known(source, text, choose=choose, several=True) if names else None
    )
