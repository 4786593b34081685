"""The right to work, sponsorship and citizenship, each for one country."""

from appliedin.answers.geography import named, nationality, take_countries
from appliedin.answers.known import Known, Reading
from appliedin.answers.options import lead
from appliedin.answers.question import Question
from appliedin.answers.readers.rights_logic import countries_meant, settled_in, source_of, truth_of
from appliedin.answers.readers.rights_options import is_rival, statement, yes_or_no_with_reasons
from appliedin.answers.readers.rights_wording import GATE, JOB_PLACE, Formula, formula
from appliedin.answers.rights import Standing, Truth
from appliedin.answers.words import has, plain
from appliedin.places.countries import country_code

_STATUS = (
    r"(?:work|employment) (?:authori[sz]ation|eligibility)(?: status)?|"
    r"(?:visa|immigration|right to work|citizenship|sponsorship) status|"
    r"(?:if you are eligible please select )?the status that allows you to (?:work and live|live and work|"
    r"work) in (?:that|the) country"
)


_REDEFINES = (
    r"(?:answer|select|choose|mark|check|say) no(?! (?:only )?if you (?:\w+ ){0,8}(?:not|"
    r"never) (?:\w+ )?(?:need|require))|only (?:answer|select|choose)|(?:answer|select|choose) yes only|"
    r"(?:does|do) not (?:count|include|apply)"
)


def read_work_rights(question: Question) -> Reading | None:
    if question.about_others or not has(GATE, question.ask) or has(_REDEFINES, question.aside):
        return None
    if not question.is_yes_no and (status := read_status(question)):
        return status
    asked = formula(question.words()) or formula(
        question.words_with_employer(guess=has("sponsor\\w*|legally|visa", question.ask))
    )
    if asked is None or has("^(?:what|which|where|when|why|how|who)", question.ask):
        return None
    if asked.text.startswith("not") and not question.ask.startswith("i "):
        return None
    countries = countries_meant(question, asked)
    if asked.text == "AUTHORIZED" and has(
        "without (?:\\w+ ){0,4}sponsor\\w*", f"{question.framed.examples} {question.help}"
    ):
        countries = []
    truth = truth_of(question, asked, countries, is_question=True)
    if not (
        question.is_yes_no or question.field.kind in ("select", "radio", "checkbox") or question.field.options
    ):
        truth = Truth()
    # "Answer Yes if you are on a student visa" can turn a No into a Yes for anyone who holds a visa.
    if has("yes if .*(?:visa|opt|cpt)", question.aside) and not settled_in(question, countries).holds:
        truth = truth.only_if(True)
    meaning = f"rights {asked.text} {_when(asked)} {countries}" if countries and not asked.one_visa else ""
    return Reading(meaning, yes_or_no_with_reasons(question, truth, countries))


def _when(asked: Formula) -> str:
    return asked.when or ("EVER" if "SPONSORED" in asked.text else "NOW")


def read_status(question: Question) -> Reading | None:
    words = question.words()
    if not words.take(_STATUS):
        return _read_citizenship(question)
    words.take(JOB_PLACE)
    countries = countries_meant(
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
            option: statement(question, option, countries).holds for option in options if is_rival(option)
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

    source = source_of(tuple(f"authorization.{code}.citizen" for code in codes))
    return Reading(
        "citizenship",
        Known(source, ", ".join(map(named, codes)), choose=choose, several=True) if codes else None,
    )
