"""The right to work, sponsorship and citizenship, each for one country."""

from dataclasses import replace

from appliedin.answers.geography import named, nationality, take_countries
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.options import lead
from appliedin.answers.question import Question
from appliedin.answers.readers.job_place import take_place
from appliedin.answers.readers.rights_logic import countries_meant, settled_in, source_of, truth_of
from appliedin.answers.readers.rights_options import true_statements, yes_or_no_with_reasons
from appliedin.answers.readers.rights_wording import GATE, Formula, formula
from appliedin.answers.rights import Standing, Truth
from appliedin.answers.words import Words, has, listed_in, plain, rx
from appliedin.places.countries import country_code, country_name

_STATUS = listed_in("answer_readers.work_rights_status")


_REDEFINES = listed_in("answer_readers.work_rights_redefines")
_NOT_FOR_A_TIME = r"temporary (?:\w+ ){1,3}(?:not|should(?! \w+ yes))"
_LASTING = r"without (?:\w+ ){0,4}(?:sponsor\w*|visa)|(?:not|never) (?:\w+ )?(?:need|require)"
_PROOF = (
    r"^(?:(?:can|will|would|are|you|be|able to|upon (?:hire|employment)|after (?:an offer of )?employment) )+"
    r"(?:provide|submit|show|present|furnish|produce) "
    r"(?:proof|verification|documentation|documents|evidence) "
    r"(?:of|establishing|verifying|showing)(?: both)?(?: your)?(?: identity and)?"
)


def read_work_rights(question: Question) -> Interpretation | None:
    is_about_it = has(GATE, question.ask) or (
        "sponsor" in question.framed.aside and "without" in question.ask
    )
    if question.about_others or not is_about_it or has(_REDEFINES, question.aside):
        return None
    if not question.is_yes_no and (status := read_status(question)):
        return status
    # In "legally authorized to work at Heights", only a country makes the name likely to be an employer's.
    guess = has("sponsor\\w*|visa", question.ask) or has(
        "legally.* work (?!with).*(?:usa|country)", question.ask
    )
    asked = formula(_spelled_out(question, question.words())) or formula(
        _spelled_out(question, question.words_with_employer(guess=guess))
    )
    if asked is None or has("^(?:what|which|where|when|why|how|who)", question.ask):
        return None
    if asked.text.startswith("not") and not question.ask.startswith("i "):
        return None
    countries = countries_meant(question, asked)
    truth = truth_of(question, asked, countries, is_question=True)
    redefined = asked.text == "AUTHORIZED" and _means_more(question)
    if redefined and not settled_in(question, countries).holds:
        truth = truth.only_if(False)
    if not (
        question.is_yes_no or question.field.kind in ("select", "radio", "checkbox") or question.field.options
    ):
        truth = Truth()
    # "Answer Yes if you are on a student visa" can turn a No into a Yes for anyone who holds a visa.
    if (
        has("yes .*(?:visa|opt|cpt)|(?:visa|opt|cpt) .*yes", question.aside)
        and not settled_in(question, countries).holds
    ):
        truth = truth.only_if(True)
    known = yes_or_no_with_reasons(question, truth, countries)
    if countries and asked.text.startswith("AUTHORIZED") and _offers_statements(question):
        return _status_in(question, countries)
    meaning = f"rights {asked.text} {_when(asked)} {countries}" if countries else ""
    if _asks_proof(question.ask):
        # Having the right is a fact that we hold; having the papers to hand is not.
        return Interpretation(meaning and f"proof of {meaning}", known and replace(known, offer_only=True))
    return Interpretation("" if asked.narrow or redefined else meaning, known)


def _offers_statements(question: Question) -> bool:
    options = question.field.options
    return all(lead(one)[0] is None for one in options) and any(
        has("^my .*sponsorship", plain(one)) for one in options
    )


def _asks_proof(ask: str) -> bool:
    return has("proof|verification|documentation|documents|evidence", ask) and has(_PROOF, ask)


def _spelled_out(question: Question, words: Words) -> Words:
    """With "it", and a town in the job's own country, replaced by what they stand for."""
    if _asks_proof(words.text):
        words.take(_PROOF, "do you have")
    if "sponsor" in question.framed.aside:
        words.take("without (?:it|one)$", "without sponsorship")
    town = rx(r"work in ((?!US|UK)[A-Z][a-z]+(?:,? [A-Z]\w+){0,3})").search(question.field.label)
    if town and len(question.countries) == 1 and _is_jobs_town(question, town[1]):
        words.take(plain(town[1]), plain(country_name(question.countries[0])))
    return words


def _is_jobs_town(question: Question, name: str) -> bool:
    return not country_code(name) and f" {plain(name)} " in f" {plain(question.context.posting.location)} "


def _means_more(question: Question) -> bool:
    """What is said around the question narrows "authorized" to those who will never need a visa."""
    said = question.aside
    only_settled = has("citizens?|green card|permanent\\w*", said) and not has(
        r"visas?|h1b|opt|ead|permit", said
    )
    return bool(said) and (
        only_settled
        or has(_LASTING, f"{question.framed.examples} {question.help}")
        or has(_NOT_FOR_A_TIME, said)
    )


def _when(asked: Formula) -> str:
    return asked.when or ("EVER" if "SPONSORED" in asked.text else "NOW")


def read_status(question: Question) -> Interpretation | None:
    words = question.words()
    if not words.take(_STATUS):
        return _read_citizenship(question)
    place = take_place(words) or ("planned" if has("that country", question.ask) else "")
    countries = countries_meant(question, Formula("", take_countries(words), place, ""))
    is_whole = words.spent("PLACE current best describes describe option statement that")
    return _status_in(question, countries) if is_whole else None


def _status_in(question: Question, countries: list[str]) -> Interpretation | None:
    standings = [Standing.of(question.context.profile, country) for country in countries]
    if len(standings) != 1 or not standings[0].table.model_fields_set:
        return Interpretation(f"status {countries}" if countries else "")
    if {lead(option) for option in question.field.options} == {(True, ""), (False, "")}:
        return None
    table = standings[0].table

    def choose(options: list[str]) -> list[str]:
        if stated := [option for option in options if table.status and plain(option) == plain(table.status)]:
            return stated
        possible = true_statements(question, options, countries)
        # Of all that is true of a citizen, that says the most.
        citizen = [o for o in possible if "citizen" in plain(o) and not has("not(?: a)? citizen", plain(o))]
        if len(citizen) == 1 and standings[0].citizen.holds and not has("not|non", plain(citizen[0])):
            return true_statements(question, citizen, countries) or possible
        return possible

    text = table.status or (
        "Citizen"
        if standings[0].citizen.holds
        else "Permanent resident"
        if standings[0].permanent_resident.holds
        else None
    )
    source = f"profile: authorization.{standings[0].name}"
    return Interpretation(
        f"status {countries}", Known(source, text, choose=choose, basis=table.model_dump_json())
    )


def _read_citizenship(question: Question) -> Interpretation | None:
    words = question.words()
    if not words.take("nationality|nationalities|citizenships?|(?<=you a )citizen") or not words.spent(
        "country countries place current hold have or"
    ):
        return None
    tables = question.context.profile.authorization
    codes = [code for code, table in tables.items() if table.citizen and code != "EU"]

    def choose(options: list[str]) -> list[str]:
        return [
            o for o in options for code in codes if country_code(o) == code or plain(o) == nationality(code)
        ]

    source = source_of(tuple(f"authorization.{code}.citizen" for code in codes))
    return Interpretation(
        "citizenship",
        Known(source, ", ".join(map(named, codes)), choose=choose, several=True) if codes else None,
    )
