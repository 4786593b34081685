"""Names, tools and terms of work that the sources lack."""

import re
from collections.abc import Iterator

from appliedin.months import month_number
from appliedin.phrases import matcher, pattern, phrases
from appliedin.resume.guard.characters import plain
from appliedin.resume.guard.terms import keys, word_keys
from appliedin.resume.language import language_of
from appliedin.resume.sources import Fact

_WORD = re.compile(r"(?:\b[A-Z]-|\.)?[^\W_]+(?:[.&][^\W_]+)*[+#]*")
_STARTS_SENTENCE = re.compile(r"(?:^|[.!?:;•|\"(]|[-–—] )\s*$")


def names(text: str, *, mid_sentence: bool = False, known: frozenset[str] = frozenset()) -> list[str]:
    """Runs of capitalised words: "Built it in Power BI for Acme" gives "Power BI" and "Acme".

    A sentence's first word counts only if its spelling shows a name, or it is among the `known` names.
    """
    text, runs, end = plain(text), list[str](), len(text)
    words = list(_WORD.finditer(text))
    capitals = sum(word[0][0].isupper() for word in words)
    # German, and a Line In Title Case, give capitals to ordinary words.
    is_title = len(words) >= 7 and capitals >= 0.7 * len(words) and not re.search(r"\bI [a-z]", text)
    plain_capitals = language_of(text * 3) != "de" and not is_title
    for word in words:
        spelt = word[0]
        marked = spelt[1:] != spelt[1:].lower() and not spelt[0].isdigit()
        first = _STARTS_SENTENCE.search(text[: word.start()]) and not (mid_sentence and not word.start())
        capital = spelt[0].isupper() and (spelt in known or (plain_capitals and not first))
        if (marked or capital) and not _is_common_noun(spelt):
            if runs and word.start() == end + 1 and text[end] in " -":
                runs[-1] += text[end] + spelt
            elif (
                runs
                and text[end : word.start()] == " of "
                and matcher("claims.institution", "en").search(runs[-1])
            ):
                runs[-1] += f" of {spelt}"
            else:
                runs.append(spelt)
            end = word.end()
    return runs


def _is_common_noun(word: str) -> bool:
    """As "ROI", "Monday" and "X-ray". An abbreviation with a plural, as "CFOs", names no one thing."""
    return bool(
        re.fullmatch(r"[A-Z]{2,4}s|[A-Z]-[a-z]+", word) or matcher("claims.no_name", "en").fullmatch(word)
    )


def says_name(name: str, text: str) -> bool:
    """Whether the text has the name, in any form or alias, or as its initials."""
    wanted, said = keys(name), keys(text)
    if matcher("claims.institution", "en").search(name):
        # "University of Colorado" is not "Colorado State University".
        rest = iter(said)
        has_words = all(key in rest for key in wanted)
    else:
        # "ER" is said by "emergency", and "ICU" by "intensive care".
        is_place = name.isupper() and wanted[1:] and wanted[-1] in keys("room department unit")
        has_words = set(wanted[:-1] if is_place else wanted) <= set(said)
    if has_words or name.casefold() in _spellings(text) | _spellings(text.replace("-", "")):
        return True
    if any(_place(word) == _place(name.casefold()) for word in _spellings(text)):
        return True
    if (month := month_number(name)) and month in map(month_number, names(text, mid_sentence=True)):
        return True
    short = name.replace(".", "").removesuffix("s")
    if short.isupper() and short.isalpha() and len(short) > 1:
        # "ILL" is for "interlibrary loan".
        parted = re.sub(rf"\b({pattern('claims.prefix', 'en')})(?<=\w{{4}})(?=\w{{4}})", r"\1 ", text)
        return any(
            short in each for each in (_initials(text), _initials(text, every_word=True), _initials(parted))
        )
    return len(name.split()) > 1 and _initials(name) in _WORD.findall(text)


def may_abbreviate(name: str, text: str) -> bool:
    """Whether the text's words could spell it, as "overtime" does "OT", and "bills of lading" "BOL"."""
    if not re.fullmatch(r"[A-Z][A-Za-z&/]{0,4}[A-Z]", name):
        return False
    if len(meaning := set(keys(name))) > 1 and 2 * len(meaning & word_keys(text)) >= len(meaning):
        return True  # "CSAT" is customer satisfaction.
    first, *others = re.findall("[a-z]", name.lower())
    # Each letter opens the next word, or stands later in the same one.
    spelling = "".join(rf"(?:[a-z]*[ -](?:[a-z]{{1,3}} )?|[a-z]*){letter}" for letter in others)
    found = re.finditer(rf"(?=\b({first}{spelling}))", text.lower())
    return any(len(re.split("[ -]", each[1])) >= sum(map(str.isupper, name)) - 1 for each in found)


def missing_names(found: list[str], facts: list[Fact]) -> list[str]:
    """A run that no one fact has whole may still be two names side by side, as in "Ohio RN"."""

    def is_given(name: str) -> bool:
        return any(says_name(name, fact.text) for fact in facts)

    def is_pieced(name: str) -> bool:
        return not matcher("claims.institution", "en").search(name) and all(
            map(is_given, re.split("[ -]", name))
        )

    # A maker adds nothing to its product's name.
    found = [re.sub(rf"^{pattern('claims.maker', 'en')} ", "", name) for name in found]
    return [name for name in found if not is_given(name) and not is_pieced(name)]


def false_offers(text: str, facts: list[Fact]) -> Iterator[str]:
    """Terms of work are the person's to offer, as in "Nights and weekends are no problem"."""
    if not matcher("claims.offer", "en").search(text):
        return
    text = re.sub(rf"(?i)\b{pattern('claims.not_offered', 'en')} (?!a problem|an issue|mind)[^,;]*", "", text)
    notes = [fact.text for fact in facts if fact.kind in ("note", "summary")]
    for words in phrases("claims.terms_of_work", "en"):
        term = re.compile(rf"(?i)\b(?:{words})\b")
        if (found := term.search(text)) and not any(map(term.search, notes)):
            yield f'Your notes make no offer about "{found[0]}".'


def new_words(text: str, facts: list[Fact]) -> list[str]:
    """As written, those that no fact has in any form."""
    said = frozenset[str]().union(*(word_keys(fact.text) for fact in facts))
    spelt = {word for fact in facts for word in _spellings(fact.text)}
    words = [word for word in _WORD.findall(plain(text)) if word.casefold() not in spelt and len(word) > 3]
    telling = (word for word in words if not matcher("claims.empty_word", "en").fullmatch(word))
    return list(dict.fromkeys(word for word in telling if word_keys(word) - said))


def _place(word: str) -> str:
    """One form for "midwest" and "midwestern", and for "canada" and "canadian"."""
    return re.sub(r"(?<=\w{4})(?:ern|[ie]?an|i?a|e|ese)$", "", word)


def _spellings(text: str) -> set[str]:
    return {word.casefold() for word in _WORD.findall(plain(text))}


def _initials(text: str, every_word: bool = False) -> str:
    return "".join(word[0].upper() for word in _WORD.findall(text) if every_word or len(word) > 3)
