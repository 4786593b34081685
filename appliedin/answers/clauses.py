"""A little English grammar: which part of a label asks, what it asks for, and whom it is about."""

from functools import cache, lru_cache
from itertools import takewhile

from appliedin.answers.employers import without_employer
from appliedin.answers.question import MAX_READ
from appliedin.answers.words import has, is_all, listed_in, plain, rx, words_in

_SENTENCE_END = r"(?<!\b[A-Za-z]\.)(?<!\bNo\.)(?<!\b(?:Mob|Tel|[Ee]xp)\.)(?<=[.?!…])\s+|\n+"
_CLAUSE_END = r"[:;]\s+|\s[-–—]+\s|[—–]|,\s+|\s(?=(?:so|but)\s)"
_MOST_ANTECEDENTS = 2
_BRACKET = r"\([^()]*\)"
_AUXILIARY = listed_in("grammar.auxiliaries")
_PREPOSITION = listed_in("grammar.prepositions")


def sentences(label: str) -> list[str]:
    return [one for one in rx(_SENTENCE_END).split(label[:MAX_READ]) if plain(one)]


@lru_cache(maxsize=4096)
def focus(label: str) -> str:
    """The part that asks. "Nearly done! One more thing: where do you live?" gives "where do you live?"."""
    parts = sentences(label)
    asking = [one for one in parts if "?" in one] or [one for one in parts if _opening(one) is not None]
    if not asking:
        return label[:MAX_READ]
    whole = [one[start:] for one in asking if (start := _opening(one)) is not None]
    return " ".join(whole or [rx(r".*:\s+").sub("", one) for one in asking])


def _opening(sentence: str) -> int | None:
    """Where the first clause that asks something begins."""
    starts = [0, *(found.end() for found in rx(_CLAUSE_END).finditer(sentence))]
    opener = rx(rf"(?:(?:{listed_in('grammar.lead_ins')}) )*(?:{listed_in('grammar.asks')})\b")
    return next((at for at in starts if opener.match(plain(sentence[at:]))), None)


def main_clause(asked: str) -> str:
    """Without brackets, reasons and conditions: "Phone (daytime), so that we can call" gives "Phone"."""
    text = rx(_BRACKET).sub(" ", asked)
    text = rx(rf"(?i)(?<=\w)(?:,?\s+(?:{listed_in('grammar.reasons')})\b|, (?:for|if|as|includ)).*").sub(
        "", text
    )
    return text.strip() if plain(text) else asked


def clause_before(label: str) -> str:
    """The clause before the question: "you must be 18." in "We serve wine, so you must be 18. Are you?"."""
    text = label[: max(label.find(focus(label)), 0)]
    return rx(r"(?i).*\b(?:so|but)\b").sub("", "".join(sentences(text)[-1:]))


def points_back(asked: str) -> bool:
    """True of "Is that you?" and "Can you meet this condition?", which ask about the sentence before."""
    return is_all(listed_in("grammar.points_back"), plain(asked))


def with_antecedents(label: str) -> list[str]:
    """The question with a last "one" or "that" replaced by a thing that the sentence before names.

    "Offers depend on a drug screen. Will you take one?" gives "Will you take a drug screen?".
    """
    asked = focus(label)
    before = plain(clause_before(label))
    pronoun = rx(r"(?i)\b(?:one|that|this|it)(?=\W*$)").search(asked)
    if not pronoun or is_negated(before):
        return []
    things = [f"{found[1]} {_noun_phrase(found[2])}" for found in rx(r"\b(an?) (?=(.+))").finditer(before)]
    return [f"{asked[: pronoun.start()]}{thing}?" for thing in things[:_MOST_ANTECEDENTS]]


@cache
def _function_words() -> frozenset[str]:
    return frozenset(
        f"{words_in('grammar.function_words')} {_AUXILIARY} {_PREPOSITION}".replace("|", " ").split()
    )


def _noun_phrase(text: str) -> str:
    """The words that open a plain text, up to its first function word."""
    return " ".join(takewhile(lambda word: word not in _function_words(), text.split()))


def wanted(asked: str) -> str:
    """What a plain question asks for: "country" in "which country is your bank in".

    Empty when it names nothing, as "where do you live" does.
    """
    opening = rx(
        rf"(?:(?:{listed_in('grammar.lead_ins')}|{_PREPOSITION}) )*(?:what|which)"
        r"(?: (?:is|was|are|were) (?:the|your|an?))? "
    ).match(asked)
    if opening:
        return _noun_phrase(asked[opening.end() :])
    return _noun_phrase(asked) if has(f"^\\w+ (?:{_PREPOSITION}) (?:which|your)", asked) else ""


def others_in(asked: str) -> list[str]:
    """The things of the person's that a plain question is about, where it is not about the person.

    One is the subject of the verb, as "bank account" in "which country is your bank account in", or the owner
    of what is asked for, as "former team lead" in "the best email for your former team lead".
    """
    subject = rf"(?<!what )(?<!which )(?<!who )(?:{_AUXILIARY})"
    found = rx(rf"\b(?:{subject}|(?<!part )(?<!out )of|for) your (?=(.+))").findall(asked)
    return [phrase for rest in found if (phrase := _noun_phrase(rest))]


def is_about_the_past(asked: str) -> bool:
    return has(listed_in("grammar.past"), asked)


def time_asked(asked: str) -> str | None:
    """Whether a plain yes-or-no question asks what the person "would" do, has "ever" done, or does "now"."""
    return next(
        (
            time
            for time in ("would", "ever", "now")
            if has(f"^(?:{listed_in(f'grammar.asks_{time}')})", asked)
        ),
        None,
    )


def turning_words(text: str) -> set[str]:
    """Such as "another" and "former", after which a familiar question has another answer."""
    return set(rx(rf"\b(?:{listed_in('grammar.turning')})\b").findall(text))


def is_negated(text: str) -> bool:
    return has(listed_in("grammar.negation"), text)


def names_in(text: str, company: str) -> set[str]:
    """The capitalised words that open no sentence, less the employer's name. None in a Title Case label."""
    words = rx(r"(?<![.?!:] )(?<!^)\b[A-Z][\w+#]*").findall(text)
    if 2 * len(words) >= len(text.split()) > len(words) and "?" not in text:
        return set()
    named = without_employer(plain(" ".join(words)), company, "")
    return set(named.split()) - {"EMPLOYER", "i"}
