"""Proves the fixed sentences of printing.toml, in any language, by checking what fills their blanks."""

import re
from functools import cache

from babel.dates import get_month_names

from appliedin.phrases import languages, lists, pattern, phrases
from appliedin.resume.guard.characters import plain
from appliedin.resume.sources import CareerRecord, EmployerRecord, Fact, Position, sentences

_OF_ROLE = ("since", "i_am", "i_was", "earlier", "project")
_OF_SKILLS = ("skilled", "i_use")
_OF_CERTIFICATES = ("holds", "i_hold")
# These claim nothing about the person, and have no place in a summary.
_FRAMING = (
    *("greeting", "plain_greeting", "applying", "applying_plain"),
    *("lead_in", "later_lead_in", "closing", "sign_off"),
)


def fixed_sentence_proof(text: str, record: CareerRecord) -> list[Fact] | None:
    """The facts that say it. "Kenntnisse in DATEV und Excel." needs both among the skills."""
    for key, blanks in _readings(text, _OF_ROLE):
        for role in record.roles.values():
            if _is_of_role(key, blanks, role, record):
                return [record.facts[role.id]]
    skills = {
        name: f"skills.{index}"
        for index, group in enumerate(record.resume.skills)
        for name in group.keywords or [group.name]
    }
    held = {each.name: f"certificates.{index}" for index, each in enumerate(record.resume.certificates)}
    for keys, blank, own in ((_OF_SKILLS, "skills", skills), (_OF_CERTIFICATES, "credentials", held)):
        for _, blanks in _readings(text, keys):
            if found := _listed(blanks[blank], own):
                return [record.facts[each] for each in dict.fromkeys(found)]
    return None


def is_framing(text: str, employer: EmployerRecord | None) -> bool:
    """A date, a greeting or "I am applying for". With no posting, its blanks need only look like names."""
    if re.fullmatch(_date(), text, re.IGNORECASE):
        return True
    word = r"[^\W\da-zà-ÿ][^\s,]*"
    name = rf"{word}(?:,? {word}| {pattern('prose.within_name')} [^\s\d,]+){{0,6}}"
    posted = plain(f"{employer.title} {employer.name}").casefold() if employer else ""
    return any(
        all(
            set(re.findall(r"\w+", value.casefold())) <= set(re.findall(r"\w+", posted))
            if employer
            else re.fullmatch(name, value)
            for value in blanks.values()
        )
        for _, blanks in _readings(text, _FRAMING)
    )


def _is_of_role(key: str, blanks: dict[str, str], role: Position, record: CareerRecord) -> bool:
    name = rf"{re.escape(blanks['name'])}(?:,? {pattern('letter.legal_form')}\.?)*"
    if not re.fullmatch(name, plain(role.name)):
        return False
    if key == "project":
        return not role.title
    title = re.sub("^an? |,$", "", blanks["title"])
    is_latest = all(other.end and other.end <= role.end for other in _other_jobs(role, record))
    is_timely = {
        "since": role.current and blanks.get("year") == role.start[:4],
        "i_am": role.current,
        "i_was": is_latest,
    }
    return title.casefold() == plain(role.title).casefold() and is_timely.get(key, True)


def _other_jobs(role: Position, record: CareerRecord) -> list[Position]:
    return [
        other for other in record.roles.values() if other.start > role.start and other.id.startswith("work")
    ]


def _listed(text: str, own: dict[str, str]) -> list[str]:
    """The ids of the list's items, if every one is the person's `own`. An item may itself hold an "and"."""
    found, rest = [], text.casefold()
    names = sorted(((plain(name).casefold(), fact) for name, fact in own.items() if name), reverse=True)
    while rest:
        for name, fact in names:
            if item := re.match(rf"{re.escape(name)}(?:$|,? {pattern('prose.list_joint')} |, )", rest):
                found.append(fact)
                rest = rest[item.end() :]
                break
        else:
            return []
    return found


def _readings(text: str, keys: tuple[str, ...]) -> list[tuple[str, dict[str, str]]]:
    """Each fixed sentence that the text fits, with what stands in its blanks."""
    fits = ((key, form.fullmatch(text.rstrip(".,: "))) for key in keys for form in _forms(key))
    return [(key, found.groupdict()) for key, found in fits if found]


@cache
def _forms(key: str) -> list[re.Pattern[str]]:
    forms = []
    for language in languages():
        printed = lists("printing", language)
        for wording in printed.get(key, [])[:1]:
            wording = wording.replace("{role}", printed["at"][0])
            forms += [_form(each, language) for each in sentences(plain(wording))]
    return forms


def _form(wording: str, language: str) -> re.Pattern[str]:
    form = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.{1,300}?)", re.escape(wording.rstrip(".,: ")))
    for rule in phrases("prose.sound_variants", language):
        written, _, variant = plain(rule).partition(" => ")
        form = form.replace(re.escape(f" {written} "), rf"\ (?:{written} |{variant} ?)")
    return re.compile(form)


@cache
def _date() -> str:
    printable = [code for code in languages() if lists("printing", code)]
    month = "|".join(name for code in printable for name in get_month_names(locale=code).values())
    return rf"(?:\d\d?\.? (?:de )?)?(?:{month})(?: \d\d?,| de)? \d{{4}}"
