"""The right to work, sponsorship and citizenship, each for one country."""

from functools import reduce
from operator import and_, or_

from appliedin.answers.details import text_of
from appliedin.answers.employers import without_employer
from appliedin.answers.framing import unframe
from appliedin.answers.geography import countries_in, named, nationality, take_countries
from appliedin.answers.known import Known, Reading
from appliedin.answers.options import declines, lead, opts_out, verdict
from appliedin.answers.question import Question
from appliedin.answers.readers.rights_wording import GATE, Formula, formula
from appliedin.answers.rights import Standing, Truth, agreed
from appliedin.answers.words import Words, has, is_all, plain, rx
from appliedin.places.countries import country_code

_STATUS = (
    r"(?:work|employment) (?:authori[sz]ation|eligibility)(?: status)?|(?:visa|immigration|right to work|citizenship|sponsorship) status|"
    r"(?:if you are eligible please select )?the status that allows you to (?:work and live|live and work|work) in (?:that|the) country"
)
_REDEFINES = r"(?:answer|select|choose|mark|check|say) no(?! (?:only )?if you (?:\w+ ){0,8}(?:not|never) (?:\w+ )?(?:need|require))|only (?:answer|select|choose)|(?:answer|select|choose) yes only|(?:does|do) not (?:count|include|apply)"
_TEMPORARY = r"h1b|tn|e3|opt|cpt|ead|(?:have|hold|on) a (?:valid )?(?:\w+ )?(?:visa|permit)|time limit\w+|temporary|refugee|asylee|student"


def read_work_rights(question: Question) -> Reading | None:
    if question.about_others or not has(GATE, question.ask) or has(_REDEFINES, question.aside):
        return None
    if not question.is_yes_no and (status := _read_status(question)):
        return status
    asked = formula(question.words()) or formula(
        question.words_with_employer(guess=has("sponsor\\w*|legally|visa", question.ask))
    )
    if asked is None or has("^(?:what|which|where|when|why|how|who)", question.ask):
        return None
    if asked.text.startswith("not") and not question.ask.startswith("i "):
        return None
    countries = _countries(question, asked)
    if asked.text == "AUTHORIZED" and has(
        "without (?:\\w+ ){0,4}sponsor\\w*", f"{question.framed.examples} {question.help}"
    ):
        countries = []
    truth = _everywhere(question, asked, countries, is_question=True)
    if not (
        question.is_yes_no or question.field.kind in ("select", "radio", "checkbox") or question.field.options
    ):
        truth = Truth()
    meaning = f"rights {asked.text} {_when(asked)} {countries}" if countries and not asked.one_visa else ""
    return Reading(meaning, _known(question, truth, countries))


def _when(asked: Formula) -> str:
    return asked.when or ("EVER" if "SPONSORED" in asked.text else "NOW")


def _countries(question: Question, asked: Formula) -> list[str]:
    """Every country that could be meant. The answer has to be the same in all of them."""
    own = list(filter(None, [text_of(question.context, "country")]))
    if asked.countries or asked.place == "home":
        return sorted(asked.countries or own)
    if not question.countries:
        return []
    nearby = countries_in(f"{question.framed.aside} {question.help} {plain(question.field.section)}")
    return sorted({*question.countries, *nearby, *(own if asked.place == "planned" else [])})


def _everywhere(question: Question, asked: Formula, countries: list[str], *, is_question: bool) -> Truth:
    standings = [Standing.of(question.context.profile, country) for country in countries]
    truths = [_evaluate(asked, standing, is_question) for standing in standings]
    either = len(asked.countries) > 1 and has("or", question.ask) and is_all("AUTHORIZED|CITIZEN", asked.text)
    return reduce(or_, truths) if either else agreed(truths)


def _evaluate(asked: Formula, standing: Standing, is_question: bool) -> Truth:
    terms = set(asked.text.split())
    if terms <= {"CITIZEN", "RESIDENT", "PROTECTED", "or"} and terms & {"RESIDENT", "PROTECTED"}:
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
    needs = needs.only_if(False) if asked.one_visa else needs
    unaided = standing.authorized & ~standing.needs_sponsor
    lasting = asked.when in ("EVER", "LATER") and not has("SPONSORED|PERMITTED", asked.text)
    for_anyone = standing.authorized.only_if(False).otherwise(unaided.only_if(True))
    return {
        "SPONSORED": needs,
        # Someone on a visa of their own needs one to work, and yet needs no sponsor.
        "PERMITTED": needs.only_if(True).otherwise(~standing.settled.only_if(True)),
        "AUTHORIZED": unaided if lasting else standing.authorized,
        "AUTHORIZED ANYONE": unaided if lasting else for_anyone,
        "AUTHORIZED FREELY": unaided.only_if(False).otherwise(unaided & standing.settled.only_if(True)),
        "CITIZEN": standing.citizen,
        "RESIDENT": standing.permanent_resident,
    }.get(term, Truth())


def _source(keys: tuple[str, ...]) -> str:
    return f"profile: {', '.join(dict.fromkeys(keys))}"


def _known(question: Question, truth: Truth, countries: list[str]) -> Known | None:
    if truth.holds is None:
        return None

    def choose(options: list[str]) -> list[str]:
        bare = [option for option in options if verdict(option, question.field.label) == truth.holds]
        rest = [
            o for o in options if verdict(o, question.field.label) is None and lead(o)[0] != (not truth.holds)
        ]
        judged = {option: _statement(question, option, countries).holds for option in rest}
        in_doubt = [
            o for o, holds in judged.items() if holds is None and (lead(o)[0] is not None or _is_rival(o))
        ]
        # In "No, I need sponsorship" the reason may be true of someone whose answer is Yes.
        in_doubt += [
            o
            for o in options
            if o not in (*bare, *rest)
            and lead(o)[1]
            and (has("but|yet", lead(o)[1]) or _statement(question, o, countries).holds)
        ]
        true = [option for option, holds in judged.items() if holds]
        # "Yes, but I will need a sponsor" tells what a bare "Yes" beside it would hide.
        chosen = true if len(true) == 1 and has("but", plain(true[0])) else bare + true
        return chosen + in_doubt if chosen else []

    return Known(_source(truth.keys), "Yes" if truth.holds else "No", choose=choose)


def _is_rival(option: str) -> bool:
    return not (
        opts_out(option)
        or declines(option)
        or has("^n a|^not applicable|unsure|not sure|maybe|do not know", plain(option))
    )


def _statement(question: Question, option: str, countries: list[str]) -> Truth:
    """Whether an option that is a statement about the person is true of them."""
    text = without_employer(unframe(option).ask, question.company, option)
    words = Words(rx(r"^(?:yes|no) ").sub("", text) if lead(option)[0] is not None else text)
    words.take("(?:do|will)(?: not)?(?: or)? (?=(?:do|will) )(?:do|will)", "will")
    words.take("^no (?:visa )?sponsorship(?: is)? (?:required|needed)", "not need sponsorship")
    words.take("^(?:visa )?sponsorship(?: is)? not (?:required|needed)", "not need sponsorship")
    words.take("citizen (?=(?:lawful )?permanent|green)", "citizen or")
    temporary = has(_TEMPORARY, words.text)
    said = formula(words)
    if said is None or not has("AUTHORIZED|SPONSORED|PERMITTED|CITIZEN|RESIDENT", said.text) or temporary:
        settled = agreed([Standing.of(question.context.profile, country).settled for country in countries])
        return ~settled.only_if(True) if temporary and not has("not|citizen|permanent", text) else Truth()
    if said.countries and sorted(said.countries) != countries:
        return Truth()
    if said.text == "RESIDENT" and all(
        Standing.of(question.context.profile, code).citizen.holds for code in countries
    ):
        return Truth(False)
    return _everywhere(question, said, countries, is_question=False)


def _read_status(question: Question) -> Reading | None:
    words = question.words()
    if not words.take(_STATUS):
        return _read_citizenship(question)
    countries = _countries(
        question,
        Formula("", take_countries(words), "planned" if has("that country", question.ask) else "", ""),
    )
    if not words.spent("PLACE current best describes describe option statement"):
        return None
    standings = [Standing.of(question.context.profile, country) for country in countries]
    if len(standings) != 1 or not standings[0].table.model_fields_set:
        return Reading(f"status {countries}" if countries else "")
    if {lead(option) for option in question.field.options} == {(True, ""), (False, "")}:
        return None
    table = standings[0].table

    def choose(options: list[str]) -> list[str]:
        if stated := [option for option in options if table.status and plain(option) == plain(table.status)]:
            return stated
        judged = {
            option: _statement(question, option, countries).holds for option in options if _is_rival(option)
        }
        return (
            [option for option, holds in judged.items() if holds is not False]
            if True in judged.values()
            else []
        )

    text = table.status or (
        "Citizen"
        if standings[0].citizen.holds
        else "Permanent resident"
        if standings[0].permanent_resident.holds
        else None
    )
    source = f"profile: authorization.{standings[0].name}"
    return Reading(f"status {countries}", Known(source, text, choose=choose, basis=table.model_dump_json()))


def _read_citizenship(question: Question) -> Reading | None:
    words = question.words()
    if not words.take("nationality|nationalities|citizenships?|(?<=you a )citizen") or not words.spent(
        "country countries current hold have or"
    ):
        return None
    tables = question.context.profile.authorization
    codes = [code for code, table in tables.items() if table.citizen and code != "EU"]

    def choose(options: list[str]) -> list[str]:
        return [
            o for o in options for code in codes if country_code(o) == code or plain(o) == nationality(code)
        ]

    source = _source(tuple(f"authorization.{code}.citizen" for code in codes))
    return Reading(
        "citizenship",
        Known(source, ", ".join(map(named, codes)), choose=choose, several=True) if codes else None,
    )
