"""Whether a formula about work rights is true of the person."""

from functools import reduce
from operator import and_, or_

from appliedin.answers.details import text_of
from appliedin.answers.geography import countries_in
from appliedin.answers.question import MAX_READ, Question
from appliedin.answers.readers.rights_wording import Formula
from appliedin.answers.rights import Standing, Truth, agreed
from appliedin.answers.words import has, is_all, plain, rx
from appliedin.places.locate import mentions


def countries_meant(question: Question, asked: Formula) -> list[str]:
    """Every country that could be meant. The answer has to be the same in all of them."""
    own = list(filter(None, [text_of(question.context, "country")]))
    if asked.countries or asked.place == "home":
        return sorted(asked.countries or own)
    if not question.countries:
        return []
    nearby = countries_in(f"{question.framed.aside} {question.help} {plain(question.field.section)}")
    may_be_home = asked.place == "planned" or has("you (?:\\w+ )?(?:live|reside)|of residence", question.help)
    return sorted({*question.countries, *nearby, *_towns_abroad(question), *(own if may_be_home else [])})


def _towns_abroad(question: Question) -> list[str]:
    """As in "This role is in Toronto", on the form of a job that the posting puts elsewhere."""
    text = f"{question.field.label} {question.field.help[:MAX_READ]}"
    names = rx(r"\b(?:is|are|based|located|offices?) in ([A-Z]\w+(?:,? [A-Z]\w+){0,3})").findall(text)
    names += rx(r"\b[Oo]ur ([A-Z]\w+(?: [A-Z]\w+)?) office").findall(text) if "office" in text else []
    readings = [{place.country for mention in mentions(name) for place in mention.readings} for name in names]
    return [country for found in readings if not found & set(question.countries) for country in found]


def truth_of(question: Question, asked: Formula, countries: list[str], *, is_question: bool) -> Truth:
    standings = [Standing.of(question.context.profile, country) for country in countries]
    truths = [_evaluate(asked, standing, is_question) for standing in standings]
    either = len(asked.countries) > 1 and has("or", question.ask) and is_all("AUTHORIZED|CITIZEN", asked.text)
    return reduce(or_, truths) if either else agreed(truths)


def _evaluate(asked: Formula, standing: Standing, is_question: bool) -> Truth:
    terms = set(asked.text.split())
    if terms <= {"CITIZEN", "RESIDENT", "PROTECTED", "or"} and terms & {"RESIDENT", "PROTECTED"}:
        if asked.when in ("EVER", "LATER"):
            return Truth()
        if "PROTECTED" in terms:
            whole = len(terms - {"or"}) == 3
            return (
                standing.settled.only_if(True)
                if whole and standing.settled.holds
                else (~standing.needs_sponsor).only_if(False)
            )
        return standing.settled if "CITIZEN" in terms and standing.own_table else standing.permanent_resident
    if "or" in terms:
        mixed = terms & {"and", "not", "SPONSORED", "PERMITTED"}
        return (
            Truth()
            if mixed
            else reduce(or_, [_term(part, asked, standing) for part in asked.text.split(" or ")])
        )
    parts = asked.text.split(" and ")
    truths = [_term(part, asked, standing) for part in parts]
    # "Are you authorized, and will you need a sponsor?" is two questions, which one Yes or No may not cover.
    two_questions = is_question and len(parts) > 1 and {"SPONSORED", "PERMITTED"} & set(parts)
    return agreed(truths) if two_questions else reduce(and_, truths)


def _term(term: str, asked: Formula, standing: Standing) -> Truth:
    if term.startswith("not "):
        return ~_term(term[4:], asked, standing)
    needs = standing.needs_sponsor_now if asked.when == "NOW" else standing.needs_sponsor
    needs = needs.only_if(False) if asked.narrow else needs
    unaided = standing.authorized & ~standing.needs_sponsor
    lasting = asked.when in ("EVER", "LATER") and not has("SPONSORED|PERMITTED", asked.text)
    # What is not so today may yet come to be.
    for_good = unaided if asked.throughout else unaided.only_if(True)
    for_anyone = standing.authorized.only_if(False).otherwise(unaided.only_if(True))
    return {
        "SPONSORED": needs,
        # Someone on a visa of their own needs one to work, and yet needs no sponsor.
        "PERMITTED": needs.only_if(True).otherwise(~standing.settled.only_if(True)),
        "AUTHORIZED": for_good if lasting else standing.authorized,
        "AUTHORIZED ANYONE": for_good if lasting else for_anyone,
        "AUTHORIZED FREELY": unaided.only_if(False).otherwise(unaided & standing.settled.only_if(True)),
        "AUTHORIZED TIED": (~standing.settled).only_if(False),
        "CITIZEN": standing.citizen.only_if(True) if lasting else standing.citizen,
        "RESIDENT": standing.permanent_resident.only_if(True) if lasting else standing.permanent_resident,
    }.get(term, Truth())


def settled_in(question: Question, countries: list[str]) -> Truth:
    return agreed([Standing.of(question.context.profile, country).settled for country in countries])


def source_of(keys: tuple[str, ...]) -> str:
    return f"profile: {', '.join(dict.fromkeys(keys))}"
