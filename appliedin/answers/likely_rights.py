"""A loose reading of work-rights questions and options that the readers could not account for.

It looks only at which claim is made (needs a sponsor, may work, is a citizen) and whether that is negated,
so its results are suggestions.
"""

from functools import reduce
from operator import and_

from appliedin.answers.clauses import focus, is_about_the_past, is_negated, points_back
from appliedin.answers.geography import countries_in, named
from appliedin.answers.known import Known
from appliedin.answers.options import lead
from appliedin.answers.question import Question
from appliedin.answers.readers.rights_logic import source_of
from appliedin.answers.readers.rights_options import is_rival
from appliedin.answers.rights import Standing, Truth
from appliedin.answers.towns import countries_of_towns
from appliedin.answers.words import has, listed_in, plain, rx

_SPONSOR = listed_in("likely_rights.sponsor")
_WITHOUT = listed_in("likely_rights.without")
_NEED = listed_in("likely_rights.need")
_OBSTACLE = listed_in("likely_rights.obstacle")
_MAY_WORK = listed_in("likely_rights.may_work")
_PLAIN = {
    "authorized": "Are you authorized to work in {}?",
    "unauthorized": "I am not authorized to work in {}",
    "unaided": "Can you work in {} now and in the future without sponsorship?",
    "sponsorship": "Will you now or in the future require visa sponsorship to work in {}?",
    "citizen": "Are you a citizen of {}?",
}


def plain_question(subject: str | None, question: Question) -> str | None:
    """ "We can't do visas. Is that a problem?" gives "Will you ... require visa sponsorship ...?".

    `subject` is the one that the keywords point to, if any.
    """
    label = question.field.label
    asked = plain(focus(label))
    if has(listed_in("likely_rights.another_matter"), asked) or is_about_the_past(asked):
        return None
    before = plain(label.replace(focus(label), " "))
    claim = _after_a_refusal(asked, before) or (subject and _claim(subject, asked, before))
    country = _country(question) if claim else None
    if not (claim and country):
        return None
    if claim == "restricted":
        standing = Standing.of(question.context.profile, country)
        if standing.authorized.holds and standing.needs_sponsor.holds:
            return None  # Free to work today and not for good: only the person can say which is meant.
        claim = "sponsorship"
    return _PLAIN[claim].format(named(country))


def _after_a_refusal(asked: str, before: str) -> str | None:
    """The employer has said that it does not sponsor, and asks whether that suits."""
    if not has(rf"(?:not|unable|no) (?:\w+ ){{0,8}}(?:{_SPONSOR})", before):
        return None
    if has("without (?:one|it|that)", asked):
        return "unaided"
    if has(_NEED, asked):
        return "sponsorship" if has(f"(?:{_NEED}) (?:one|it|that)", asked) and not is_negated(asked) else None
    if has(_OBSTACLE, asked):
        return "sponsorship"
    return "unaided" if has(listed_in("likely_rights.suits"), asked) else None


def _claim(subject: str, asked: str, before: str) -> str | None:
    if points_back(asked):
        return (
            subject
            if subject != "sponsorship" and not is_negated(before) and _is_alone(subject, before)
            else None
        )
    if subject == "citizen":
        return subject if _is_alone(subject, asked) and not is_negated(asked) else None
    unaided = rx(rf"\b(?:{_WITHOUT})\b.*\b(?:{_SPONSOR}|{listed_in('likely_rights.help')})\b")
    if unaided.search(asked):
        # "With or without sponsorship" asks only for the right to work.
        is_either = has("with or without", asked)
        return None if is_negated(unaided.sub("", asked)) else "authorized" if is_either else "unaided"
    if has(_OBSTACLE, asked):
        return "restricted" if not has("not|no|never|without|free", asked) else None
    if is_negated(asked):
        # Yes to "Aren't you ...?" could mean either; Yes to "Is it true that you are not ...?" cannot.
        is_statement = has(listed_in("likely_rights.statement"), asked)
        return "unauthorized" if is_statement and subject == "authorized" else None
    if has(_NEED, asked) and has(_SPONSOR, asked):
        return "sponsorship"
    if subject == "sponsorship":
        is_plain = has(r"sponsor\w*", asked) and not has(listed_in("likely_rights.suits"), asked)
        return subject if is_plain else None
    is_the_right = has(listed_in("likely_rights.of_work"), asked) and not has(
        listed_in("likely_rights.not_the_right"), asked
    )
    if not is_the_right:
        return None
    return "unaided" if has(listed_in("likely_rights.for_good"), asked) else subject


def _is_alone(subject: str, text: str) -> bool:
    return subject != "citizen" or not has("or|dual|other", text)


def _country(question: Question) -> str | None:
    label = question.field.label
    countries = (
        countries_in(plain(focus(label)))
        or countries_in(plain(label))
        or countries_of_towns(label)
        or countries_in(plain(" ".join(question.field.options)))
        or question.countries
    )
    return countries[0] if len(set(countries)) == 1 else None


def likely_statement(question: Question) -> Known | None:
    """Among options that each state the person's work rights, the one true option that says the most."""
    options = [option for option in question.field.options if is_rival(option)]
    said = [plain(option) for option in options]
    is_about_it = any(has(_SPONSOR, text) for text in said) and any(has(_NEED, text) for text in said)
    if not is_about_it or has(listed_in("likely_rights.another_matter"), plain(focus(question.field.label))):
        return None
    if not (country := _country(question)):
        return None
    standing = Standing.of(question.context.profile, country)
    judged = {option: _truths(option, standing) for option in options}
    true = {option: truths for option, truths in judged.items() if truths and reduce(and_, truths).holds}
    best = [option for option in true if len(true[option]) == max(map(len, true.values()))]
    # An option that names a visa may be the truer one for someone who holds a visa.
    may_hold_one = not standing.settled.holds and standing.authorized.holds is not False
    if len(best) != 1 or (
        may_hold_one and any(has(listed_in("likely_rights.on_a_visa"), text) for text in said)
    ):
        return None
    return Known(source_of(reduce(and_, true[best[0]]).keys), choose=lambda _: best)


def _truths(option: str, standing: Standing) -> list[Truth]:
    """Of each clause that makes a claim, as the two in "Authorized today, will need a sponsor later"."""
    clauses = map(plain, rx(r"[,;.]\s|\s(?:and|but|-|–)\s|\s(?=with(?:out)?\s)|\(").split(option))
    found = [_truth(clause, standing) for clause in clauses if lead(clause)[1]]
    return [truth for truth in found if truth is not None]


def _truth(clause: str, standing: Standing) -> Truth | None:
    if has(listed_in("likely_rights.settled"), clause):
        both = has("citizen", clause) and has("or", clause)
        truth = (
            standing.settled
            if both
            else standing.citizen
            if has("citizen", clause)
            else standing.permanent_resident
        )
    elif has(listed_in("likely_rights.on_a_visa"), clause):
        # Which visa it is, the profile does not say.
        return (standing.authorized & ~standing.settled).only_if(False)
    elif has(_SPONSOR, clause) and has(f"{_NEED}|{_WITHOUT}|^no", clause):
        is_now = has(listed_in("likely_rights.now"), clause) and not has("future|later", clause)
        is_later = has(listed_in("likely_rights.later"), clause) and not has("now|not|no|never", clause)
        truth = standing.needs_sponsor_now if is_now else standing.needs_sponsor
        truth = truth & standing.authorized if is_later else truth
    elif has(_MAY_WORK, clause):
        freely = has(listed_in("likely_rights.freely"), clause)
        truth = standing.authorized & ~standing.needs_sponsor if freely else standing.authorized
    elif has(listed_in("likely_rights.freely"), clause):
        return ~standing.needs_sponsor
    else:
        return None
    return (
        ~truth
        if has("not|no|never|without", rx(listed_in("likely_rights.freely")).sub("", clause))
        else truth
    )
