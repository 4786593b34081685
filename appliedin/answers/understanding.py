"""Offers a question to each reader, until one accounts for all of it."""

from dataclasses import replace

from appliedin.answers.geography import take_countries
from appliedin.answers.help_text import redirects, wants_another
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.question import MAX_READ, Question
from appliedin.answers.readers import contact, employment, personal, residence
from appliedin.answers.readers.address import read_address
from appliedin.answers.readers.availability import read_availability
from appliedin.answers.readers.education import read_education
from appliedin.answers.readers.experience import read_experience
from appliedin.answers.readers.identity import read_identity
from appliedin.answers.readers.languages import read_language
from appliedin.answers.readers.pay import read_pay
from appliedin.answers.readers.resume_evidence import read_used
from appliedin.answers.readers.rights_lists import only_lists_visas
from appliedin.answers.readers.rows import read_row, read_whole_history
from appliedin.answers.readers.work_rights import read_work_rights
from appliedin.answers.topics import is_consent
from appliedin.answers.words import Words, has, listed_in, plain, rx, words_in


def _read_experience(question: Question) -> Interpretation | None:
    """Stated years come first. Without them, a line of the resume may still say that the tool was used."""
    counted = read_experience(question)
    used = None if counted and counted.known else read_used(question)
    return replace(counted, known=used.known) if counted and used else used or counted


_READERS = (
    read_row,
    contact.read_name,
    contact.read_email,
    contact.read_phone,
    contact.read_link,
    contact.read_birth_date,
    read_address,
    personal.read_age,
    personal.read_licence,
    personal.read_heard,
    employment.read_current_job,
    employment.read_employed,
    employment.read_worked_here,
    read_work_rights,
    residence.read_residence,
    residence.read_area,
    residence.read_travel,
    read_availability,
    read_pay,
    read_education,
    read_whole_history,
    _read_experience,
    read_language,
    read_identity,
)


_TAKE_REMARKS = ("heard of", "preferred name", "link", "start", "notice")
_CHANGES_IT = listed_in("questions.understanding_changes_it")
_REQUIREMENT = (
    r"(?i)\s*(?:not(?:e|ice): )?(?:(?:(?:this|the) (?:role|position|job) (?:requires|needs|calls for)|"
    r"we(?: need| require|(?: are|['’]re) looking for))"
    r"(?: (?P<being>being|that you (?:are|be)|you to be|someone who is)| someone (?:with|who has))?|"
    r"the (?:ideal|successful|right) candidate (?:has|will have)|"
    r"(?:you|applicants|candidates) must (?:(?P<be>be)|have|hold)) (?P<what>[^?]+?)"
    r"(?:(?<=citizenship) (?:to|due to|because of|for) [\w -]+)?\.?\s+"
    r"(?:do you(?: (?:currently )?(?:meet|satisfy|have) (?:this|that)"
    r"(?: requirement| criterion| criteria)?)?|"
    r"(?:does (?:this|that) describe|is (?:this|that)) you)\s*\?\W*"
)
_SCOPE = words_in("questions.understanding_scope")
_POINTING = words_in("questions.understanding_pointing")
_SUBJECTS = {
    "Disability status": "disability",
    "Veteran status": "veteran",
    "Work authorization status": r"sponsorship|authori[sz]ed to work|right to work|citizen or",
}


def understand(question: Question) -> Interpretation | None:
    if not question.ask or len(question.field.label) > MAX_READ or is_consent(question):
        return None
    ways = (_read, _said_twice, _with_remark, _as_requirement, _in_scope, _by_options, _of_age_and)
    reading = next(filter(None, (read(question) for read in ways)), None)
    if reading and not question.field.group and redirects(question, reading):
        usual = None if wants_another(question) else reading.known
        return Interpretation("", usual and replace(usual, offer_only=True))
    if (
        reading
        and reading.known
        and question.framed.explain_if
        and question.field.kind in ("text", "textarea")
    ):
        wants_more = question.framed.explain_if == (reading.known.text or "").lower()
        return Interpretation("") if wants_more else reading
    return reading


def _read(question: Question) -> Interpretation | None:
    return next(filter(None, (read(question) for read in _READERS)), None)


def _reworded(question: Question, label: str, remark: str = "") -> Question:
    update = {"label": label, "help": f"{remark} {question.field.help}".strip()}
    return replace(question, field=question.field.model_copy(update=update))


def _said_twice(question: Question) -> Interpretation | None:
    """As in "Vorname / First name": each half is read alone, and both must mean the same."""
    halves = [half for half in rx(r"\s[|/–—-]\s|(?<=\?)\s|:\s").split(question.field.label) if plain(half)]
    if len(halves) != 2:
        return None
    first, second = (_read(_reworded(question, half)) for half in halves)
    return first if first and second and first.meaning and first.meaning == second.meaning else None


def _of_age_and(question: Question) -> Interpretation | None:
    """As in "Are you 18 or older and authorized to work here?", when both are so."""
    halves = rx(r"(?i)(are you [^?]*\b18\b[^?]*?),? and (?:are you )?([^?]+\?)").fullmatch(
        question.field.label
    )
    age = halves and personal.read_age(_reworded(question, halves[1]))
    rights = age and halves and read_work_rights(_reworded(question, f"Are you {halves[2]}"))
    if not (age and rights and rights.known and rights.known.text == "Yes"):
        return None
    known = rights.known

    def conclude(text: str, source: str) -> Known | None:
        given = age.follows_from[1](text, source) if age.follows_from else None
        return replace(known, source=f"{source}; {known.source}") if given and given.text == "Yes" else None

    if age.known:
        return Interpretation("", known if age.known.text == "Yes" else None)
    return Interpretation("", follows_from=age.follows_from and (age.follows_from[0], conclude))


def _as_requirement(question: Question) -> Interpretation | None:
    """As in "This role requires five years of Go. Do you meet this requirement?"."""
    label = question.field.label
    stated = rx(_REQUIREMENT).fullmatch(label) if has("(?:do|describe|this|that) you", question.ask) else None
    if stated is None:
        return None
    opener = "Are you" if stated["being"] or stated["be"] else "Do you have"
    return _read(_reworded(question, f"{opener} {stated['what']}?"))


def _in_scope(question: Question) -> Interpretation | None:
    """As in "For US-based roles: ...", when the job is in that very country."""
    parts = rx(r"[:,\]]\s|\s-\s").split(question.field.label, maxsplit=1)
    scope = Words(plain(parts[0]))
    if len(parts) != 2 or len(question.countries) != 1 or take_countries(scope) != [*question.countries]:
        return None
    reading = None if scope.left(_SCOPE) else _read(_reworded(question, parts[1]))
    return reading if reading and reading.meaning.startswith(("rights", "status", "pay")) else None


def _by_options(question: Question) -> Interpretation | None:
    """Under "Please check one of the boxes below", only the options say what is asked."""
    options = [plain(option) for option in question.field.options]
    if not options or not question.words().spent(_POINTING):
        return None
    labels = [label for label, word in _SUBJECTS.items() if sum(has(word, one) for one in options) > 1]
    return _read(_reworded(question, labels[0])) if len(labels) == 1 else None


def _with_remark(question: Question) -> Interpretation | None:
    """A remark after a whole question, on the few subjects where one seldom changes what is asked."""
    asked, mark, remark = question.field.label.partition("?")
    if not mark or len(remark.split()) < 3 or "?" in remark:
        return None
    if "sponsor" in question.ask and only_lists_visas(plain(remark)):
        reading = _read(_reworded(question, asked + mark, remark))
        is_choice = question.field.options and reading and reading.meaning.startswith("rights SPONSORED")
        return reading if is_choice else None
    if len(remark.split()) < 5 or has(_CHANGES_IT, plain(remark)):
        return None
    reading = _read(_reworded(question, asked + mark, remark))
    return reading if reading and reading.meaning.startswith(_TAKE_REMARKS) else None
