"""The languages and licences that a posting requires. Where one of several will do, "or" joins them."""

from collections.abc import Iterator

from appliedin.postings.posting import Posting
from appliedin.postings.scoring.demands import demands
from appliedin.postings.scoring.headings import cues
from appliedin.postings.scoring.lexicon import lexicon
from appliedin.postings.scoring.outline import MAX_POSTING_CHARS, Statement, outline
from appliedin.postings.screening.conditions.condition import DRIVING, UNKNOWN_LICENCE, Condition
from appliedin.postings.screening.conditions.sentences import quoted, says, sentences_about

_LICENCE_WORDS = frozenset(
    [
        "license",
        "licenses",
        "licensed",
        "licence",
        "licensure",
        "fuhrerschein",
        "permis",
        "carnet",
        "carne",
        "rijbewijs",
    ]
)


def qualifications_in(posting: Posting) -> Iterator[Condition]:
    for need in _demanded(posting):
        has_licence = not _LICENCE_WORDS.isdisjoint(need.words)
        if not has_licence and lexicon().qualifications.keys().isdisjoint(need.terms):
            continue
        if says(need.text, "later"):
            continue
        found = list(_parsed(need))
        if has_licence and says(need.text, "driving_licence") and not says(need.text, "waived"):
            found.append(Condition(kind="licence", value=DRIVING, quote=quoted(need.text)))
        yield from found
        if not says(need.text, "denied"):
            read = {name for each in found for name in each.value.split(" or ")}
            yield from _likely(need, read, has_licence and all(each.kind != "licence" for each in found))


def _demanded(posting: Posting) -> Iterator[Statement]:
    """The must-haves, and any other sentence that makes a demand by itself."""
    musts = {need.text: need for need in outline(posting, briefly=True).statements if need.kind == "must"}
    yield from musts.values()
    for sentence in sentences_about(
        posting.description[:MAX_POSTING_CHARS], "conditions.qualification_clues"
    ):
        if sentence not in musts and says(sentence, "demand") and not says(sentence, "denied"):
            yield Statement(sentence, "must", *lexicon().analyse(sentence))


def _parsed(need: Statement) -> Iterator[Condition]:
    known = lexicon()
    is_spoken = len(need.words) <= 4 or not cues("speech").isdisjoint(need.words)
    for demand in demands(need.text):
        names = [next(filter(known.qualifications.__contains__, option), "") for option in demand.options]
        if names and all(names):
            value = " or ".join(known.qualifications[name] for name in dict.fromkeys(names))
            if known.kinds[names[0]] == "licence":
                yield Condition(kind="licence", value=value, quote=quoted(need.text))
            elif is_spoken and all(len(option) == 1 for option in demand.options):
                yield Condition(kind="language", value=value, quote=quoted(need.text))


def _likely(need: Statement, read: set[str], has_licence: bool) -> Iterator[Condition]:
    """What the sentence speaks of besides what was `read` from it: a language, or holding a licence."""
    known, quote = lexicon(), quoted(need.text)
    if says(need.text, "speaking"):
        terms = dict.fromkeys(term for term in need.terms if known.kinds.get(term) == "language")
        names = [name for term in terms if (name := known.qualifications[term]) not in read]
        if "or" in need.words:
            names = [" or ".join(names)] if names and not read else []
        yield from (Condition(kind="language", value=name, quote=quote, sure=False) for name in names)
    if has_licence and says(need.text, "holding"):
        value = DRIVING if says(need.text, "vehicle") else UNKNOWN_LICENCE
        yield Condition(kind="licence", value=value, quote=quote, sure=False)
