"""All the conditions of a posting."""

from appliedin.postings.posting import Posting
from appliedin.postings.scoring.outline import MAX_POSTING_CHARS
from appliedin.postings.screening.conditions.condition import Condition
from appliedin.postings.screening.conditions.pay import offers
from appliedin.postings.screening.conditions.qualifications import qualifications_in
from appliedin.postings.screening.conditions.residence import residences_in, scope_of
from appliedin.postings.screening.conditions.rights import rights_in
from appliedin.postings.screening.conditions.sentences import quoted
from appliedin.postings.screening.conditions.workplace import workplaces_in

MAX_CONDITIONS = 30


def conditions_of(posting: Posting) -> list[Condition]:
    text = posting.description[:MAX_POSTING_CHARS]
    found = [
        *scope_of(posting.location),
        *rights_in(text),
        *residences_in(text),
        *workplaces_in(text).values(),
        *qualifications_in(posting),
        *(Condition(kind="pay", value=str(pay), quote=quoted(pay.quote)) for pay in offers(posting)),
    ]
    distinct: dict[tuple[str, ...], Condition] = {}
    for each in sorted(found, key=lambda each: not each.sure):
        distinct.setdefault((each.kind, each.value, *each.places), each)
    return list(distinct.values())[:MAX_CONDITIONS]
