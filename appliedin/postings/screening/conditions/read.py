"""All the conditions of a posting."""

from collections.abc import Iterator

from appliedin.phrases import matcher
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.demands import demands
from appliedin.postings.scoring.headings import cues
from appliedin.postings.scoring.lexicon import lexicon
from appliedin.postings.scoring.outline import MAX_POSTING_CHARS, Statement, outline
from appliedin.postings.screening.conditions.condition import DRIVING, Condition
from appliedin.postings.screening.conditions.pay import offers
from appliedin.postings.screening.conditions.rights import rights_in, scope_of
from appliedin.postings.screening.conditions.sentences import quoted
from appliedin.postings.screening.conditions.workplace import workplaces_in

MAX_CONDITIONS = 30
_LICENCE_WORDS = frozenset(["license", "licence", "fuhrerschein", "permis", "carnet", "carne", "rijbewijs"])


def conditions_of(posting: Posting) -> list[Condition]:
    text = posting.description[:MAX_POSTING_CHARS]
    found = [*scope_of(posting.location), *rights_in(text), *workplaces_in(text).values()]
    for need in outline(posting, briefly=True).statements:
        if need.kind == "must":
            found += _qualifications(need)
    found += [Condition(kind="pay", value=str(pay), quote=quoted(pay.quote)) for pay in offers(posting)]
    distinct = {(each.kind, each.value, *each.places): each for each in reversed(found)}
    return list(reversed(distinct.values()))[:MAX_CONDITIONS]


def _qualifications(need: Statement) -> Iterator[Condition]:
    """Languages and licences. Where one of several will do, the value joins them with " or "."""
    known = lexicon()
    drives = not _LICENCE_WORDS.isdisjoint(need.words) and matcher("conditions.driving_licence").search(
        need.text
    )
    if not drives and known.qualifications.keys().isdisjoint(need.terms):
        return
    if matcher("conditions.later").search(need.text):
        return
    if drives:
        yield Condition(kind="licence", value=DRIVING, quote=quoted(need.text))
    is_spoken = len(need.words) <= 4 or not cues("speech").isdisjoint(need.words)
    for demand in demands(need.text):
        names = [next(filter(known.qualifications.__contains__, option), "") for option in demand.options]
        if names and all(names):
            value = " or ".join(known.qualifications[name] for name in dict.fromkeys(names))
            if known.kinds[names[0]] == "licence":
                yield Condition(kind="licence", value=value, quote=quoted(need.text))
            elif is_spoken and all(len(option) == 1 for option in demand.options):
                yield Condition(kind="language", value=value, quote=quoted(need.text))
