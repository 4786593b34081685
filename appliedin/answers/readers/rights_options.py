"""Options that say more than yes or no about work rights. Each is checked as a statement of its own."""

from appliedin.answers.employers import without_employer
from appliedin.answers.framing import unframe
from appliedin.answers.known import Known
from appliedin.answers.options import declines, lead, opts_out, verdict
from appliedin.answers.question import Question
from appliedin.answers.readers.rights_logic import settled_in, source_of, truth_of
from appliedin.answers.readers.rights_wording import formula
from appliedin.answers.rights import Standing, Truth
from appliedin.answers.words import Words, has, is_all, listed_in, plain, rx

_TEMPORARY = listed_in("answer_readers.rights_options_temporary")


def yes_or_no_with_reasons(question: Question, truth: Truth, countries: list[str]) -> Known | None:
    if truth.holds is None:
        return None

    def choose(options: list[str]) -> list[str]:
        bare = [option for option in options if verdict(option, question.field.label) == truth.holds]
        rest = [
            o for o in options if verdict(o, question.field.label) is None and lead(o)[0] != (not truth.holds)
        ]
        judged = {option: statement(question, option, countries).holds for option in rest}
        in_doubt = [
            o for o, holds in judged.items() if holds is None and (lead(o)[0] is not None or is_rival(o))
        ]
        # In "No, I need sponsorship" the reason may be true of someone whose answer is Yes.
        in_doubt += [
            o
            for o in options
            if o not in (*bare, *rest)
            and lead(o)[1]
            and (has("but|yet", lead(o)[1]) or statement(question, o, countries).holds)
        ]
        true = [option for option, holds in judged.items() if holds]
        # "Yes, but I will need a sponsor" tells what a bare "Yes" beside it would hide.
        chosen = true if len(true) == 1 and has("but", plain(true[0])) else bare + true
        return chosen + in_doubt if chosen else []

    return Known(source_of(truth.keys), "Yes" if truth.holds else "No", choose=choose)


def true_statements(question: Question, options: list[str], countries: list[str]) -> list[str]:
    """Those that may be true, provided that one certainly is."""
    judged = {option: statement(question, option, countries).holds for option in options if is_rival(option)}
    true = [option for option, holds in judged.items() if holds]
    possible = [option for option, holds in judged.items() if holds is not False]
    if len(true) == 1 and has("(?:requires?|needs?) .*sponsorship", plain(true[0])):
        # Beside a need for a sponsor, "for any employer" is how a form says that there is none.
        return [o for o in possible if o in true or not is_all("(?!.*sponsor).* any employer.*", plain(o))]
    return possible if true else []


def is_rival(option: str) -> bool:
    return not (
        opts_out(option)
        or declines(option)
        or has("^n a|^not applicable|unsure|unknown|not sure|maybe|do not know", plain(option))
    )


def statement(question: Question, option: str, countries: list[str]) -> Truth:
    """Whether an option that is a statement about the person is true of them."""
    text = without_employer(unframe(option).ask, question.company, option)
    words = Words(rx(r"^(?:yes|no) ").sub("", text) if lead(option)[0] is not None else text)
    words.take("(?:do|will)(?: not)?(?: or)? (?=(?:do|will) )(?:do|will)", "will")
    words.take("^(?:and|but)")
    words.take("(?:require|need) will(?= require| need)")
    words.take("^(?:i )?can work", "authorized to work")
    words.take("never(?= need| require)", "not now or in the future")
    words.take("(?<=authorized )no (?:visa )?sponsorship (?:required|needed)", "and not need sponsorship")
    words.take("^not currently authorized$", "not authorized")
    words.take("^authorized (?:now|currently|today)(?= will)", "authorized now but")
    words.take("^authorized(?= now but| and| but)", "authorized to work")
    words.take("^(?:with no|no|without) restrictions?$", "authorized to work without restrictions")
    words.take("in the country(?= and| but| due| based|$)", "here")
    words.take("^non(?= (?:usa )?citizen$)", "not")
    words.take("do not now or will not in the future", "will not now or in the future")
    words.take("(?:now|currently) (?:require|need) or will in the future", "will now or in the future")
    words.take("^no (?:visa )?sponsorship(?: is)? (?:required|needed)", "not need sponsorship")
    words.take("^(?:visa )?sponsorship(?: is)? not (?:required|needed)", "not need sponsorship")
    words.take("citizen (?=(?:lawful )?permanent|green)", "citizen or")
    temporary = has(_TEMPORARY, words.text)
    said = formula(words)
    if said is None or not has("AUTHORIZED|SPONSORED|PERMITTED|CITIZEN|RESIDENT", said.text) or temporary:
        return (
            ~settled_in(question, countries).only_if(True)
            if temporary and not has("not|citizen|permanent", text)
            else Truth()
        )
    if said.countries and sorted(said.countries) != countries:
        return Truth()
    if said.text == "RESIDENT" and all(
        Standing.of(question.context.profile, code).citizen.holds for code in countries
    ):
        return Truth(False)
    return truth_of(question, said, countries, is_question=False)
