"""Fits titles, names, skills and bullets into running sentences."""

import re

from babel.lists import format_list

from appliedin.phrases import matcher, pattern, phrases
from appliedin.resume.guard.false_names import names
from appliedin.resume.guard.rewording.lexicon import known_verb
from appliedin.resume.guard.terms import tokens
from appliedin.resume.guard.unmarked_names import is_ordinary
from appliedin.resume.language import printed
from appliedin.resume.sources import CareerRecord, Fact, sentences

_DIVIDER = r" ?[|•·] ?| [-–—] ?|[-–—] "


def sentence(key: str, language: str, **values: str) -> str:
    """A sentence of printing.toml, with the small words mended that depend on the next: "y hidráulica"."""
    text = printed(key, language, **values)
    for rule in phrases("letter.sound_changes", language):
        found, _, spelling = rule.partition(" => ")
        text = re.sub(found, spelling, text)
    return re.sub(r"(?<!\.)\.\.$", ".", text)


def job_title(posted: str) -> str:
    """A posting's title as a person would write it: "Cook (m/f/d) - Full Time" gives "Cook"."""
    title = re.sub(r"(?:^|\s+)[(\[][^()\[\]]*[)\]]|[^\w\s&+#*()/,.'’|•·:–—-]", "", posted)
    first = re.split(_DIVIDER, title.strip())[0]
    # In "Engineer - Test III" the first part is too little to name the job.
    title = first if len(first.split()) > 1 else title
    title = re.sub(rf"(?i)(?:[\s,|–—-]+{pattern('letter.title_terms')})+\s*$", "", title)
    return " ".join(title.split()).strip(",-|") or posted


def company_name(registered: str) -> str:
    """ "Acme Foods, LLC" gives "Acme Foods"."""
    return re.sub(rf"(?:,? {pattern('letter.legal_form')}\.?)+$", "", registered.strip()) or registered


def held_title(title: str, language: str) -> str:
    """As it follows "I am" or "as": "an Analyst", but "Director of Sales", and "analyste" in French."""
    if language != "en":
        words = title.split()
        return " ".join(
            word if language == "de" or not word[1:].islower() else word.lower() for word in words
        )
    title += "," * ("," in title)
    if matcher("letter.sole_office", "en").match(title):
        return title
    return f"{_article(title)} {title}"


def skill_list(skills: list[str], record: CareerRecord, posting: str, language: str) -> str:
    """Within a sentence, "Wound care" loses its capital and "Epic" keeps it."""
    prose = "\n".join([*(fact.text for fact in record.of_kind("summary", "bullet", "note")), posting])

    def within_sentence(name: str) -> str:
        lower = name[:1].lower() + name[1:]
        if language == "de" or not lower.islower() or re.search(rf"[a-zà-ÿ,] {re.escape(name)}\b", prose):
            return name
        said = re.search(rf"\b{re.escape(lower)}\b", prose) and not matcher("claims.product").fullmatch(name)
        ending = re.search(rf"\w{{3}}{pattern('letter.common_noun_ending', language)}$", name)
        return lower if " " in name or said or ending else name

    return listed([within_sentence(name) for name in skills], language)


def listed(items: list[str], language: str) -> str:
    return str(format_list(items, locale="en_GB" if language == "en" else language))


def self_description(summary: str) -> str | None:
    """An English summary's opening as it follows "I am": "Nurse with 9 years" gives "a nurse with..."."""
    opening = next(iter(sentences(summary)), "").rstrip(".")
    found = re.fullmatch(r"(?:An? )?((?:[\w/&-]+,? ){0,5}?[\w-]+)( (?:with|who|in|[a-z]+ing) .+)", opening)
    if (
        not found
        or not any(word.actor for word in tokens(found[1])[-1:])
        or matcher("prose.first_person", "en").search(opening)
    ):
        return None
    first, *others = found[1].split()
    is_title = bool(others) and all(word[0].isupper() for word in others)
    if not is_title and not names(first) and all(map(is_ordinary, re.findall("[a-z]+", first.lower()))):
        first = first if matcher("letter.keeps_capital", "en").match(first) else first.lower()
    return f"{_article(first)} {' '.join([first, *others])}{found[2]}"


def predicate(bullet: Fact, record: CareerRecord) -> str | None:
    """An English bullet as it would follow "I", if it opens with a verb in the right tense."""
    text = bullet.text.rstrip(".")
    word, _, rest = text.partition(" ")
    if len(sentences(text)) > 1 or not re.fullmatch("[A-Z][a-z-]+", word) or not rest:
        return None
    if word != "Was" and not _is_past_verb(word, rest):
        siblings = [fact.text for fact in record.of_kind("bullet") if fact.entry == bullet.entry]
        if not record.roles[bullet.entry].current or not _is_present_verb(text, siblings):
            return None
    return f"{word.lower()} {rest}"


def _is_past_verb(word: str, rest: str) -> bool:
    """ "Automated billing" opens with one, and "Licensed in Ohio" and "Recognized by peers" do not."""
    verb = tokens(word)[-1]
    if verb.form != "past" or matcher("letter.passive", "en").match(f"{word} {rest}"):
        return False
    return known_verb(verb.key) or bool(re.match(r"an?\b|the\b|and\b|\W?\d", rest))


def _is_present_verb(bullet: str, siblings: list[str]) -> bool:
    """ "Design reviews" may be a noun. It is a verb before an article, or if all its siblings open so."""

    def opens_with_verb(text: str) -> bool:
        first = tokens(text)[:1]
        return any(known_verb(word.key) and word.form in ("base", "past") for word in first)

    if not opens_with_verb(bullet) or re.match(r"\S+ of\b", bullet) or tokens(bullet)[0].form != "base":
        return False
    if re.match(rf"\S+ {pattern('letter.after_verb', 'en')}", bullet):
        return True
    is_title = matcher("claims.rank", "en").match(bullet)
    return not is_title and sum(map(opens_with_verb, siblings)) >= max(2, 0.6 * len(siblings))


def _article(words: str) -> str:
    spelt_out = words[:2].isupper() and words[0] in "AEFHILMNORSX"
    return "an" if spelt_out or re.match(r"(?i)[aio]|e(?!u)|u(?!x|i\b|ni|s|ti)", words) else "a"
