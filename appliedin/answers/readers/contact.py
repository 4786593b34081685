"""The person's own name, email, phone and links."""

from dataclasses import replace

from appliedin.answers.dates import LAYOUT_WORDS
from appliedin.answers.details import detail, full_name, joined, text_of
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.options import yes_or_no
from appliedin.answers.phones import dialling_code, phone
from appliedin.answers.question import Question
from appliedin.answers.words import Words, has, rx

_ON_DOCUMENTS = (
    r"(?:exactly )?(?:as (?:it )?(?:appears|shown|written|stated|listed|per)(?: on| in)?|as (?:on|in)|per|"
    r"matching)"
    r"(?: (?:your|official|legal|government|issued|travel|photo|or))* (?:passport|id|identification|"
    r"documents?|drivers licen[sc]e)"
)
_PARTS = {
    "first_name": r"first given|first|given|forename",
    "middle_name": r"middle",
    "last_name": r"last|family|surnames?",
}
_LINKS = {
    "linkedin": r"linked ?in",
    "github": r"git ?hub",
    "twitter": r"twitter|x formerly twitter|x",
    "portfolio": r"(?:online )?portfolio(?: (?:site|of work))?",
    "website": r"web ?site|web ?page|home ?page|personal (?:site|page)",
}
_TO_REACH = (
    r"(?:(?:(?:we (?:should|can)|(?:should|can) we) use |for us )?to|(?:where |at which )?we can|can we) "
    r"(?:best )?(?:(?:reach|contact|call) you|get in touch(?: with you)?)(?: at| on)?"
)
_OWNER = "candidate candidates applicant applicants"


def read_name(question: Question) -> Interpretation | None:
    if question.about_others or question.is_yes_no:
        return None
    if question.ask in ("surname or whole", "forename or whole"):
        return _by_hint(question)
    words = question.words()
    words.take(
        "what (?:should|can|do) we call you|what (?:name )?(?:do|would) you (?:like|"
        "prefer) to (?:be called|go by)|what (?:name )?(?:would you like us to|should we) (?:use|"
        "call you)|name you (?:prefer to )?go by",
        "preferred name",
    )
    if not has("names?|surnames?|forename", words.text):
        return None
    legal = bool(words.take(f"{_ON_DOCUMENTS}|legal|official")) or has("legal name", question.help)
    preferred = words.take("preferred|chosen")
    only_if_other = preferred and (
        words.take("if different(?: (?:than|from) .*)?") or has("different|not your legal", question.aside)
    )
    parts, whole = words.which(_PARTS), words.take("full|complete")
    if not words.spent(f"name names and or {_OWNER}") or (
        preferred and has("legal", question.ask) and not only_if_other
    ):
        return None
    if len(parts) == 2 and (
        parts != ["first_name", "last_name"] or has("(?:last|family|surname) .*first", question.ask)
    ):
        return None
    part = parts[0] if len(parts) == 1 else "full" if parts or whole or not preferred else "first_name"
    if preferred:
        return _preferred(question, part, bool(only_if_other))
    return Interpretation(f"name {part} {legal}", _name(question, part, legal or len(parts) == 3))


def _name(question: Question, part: str, legal: bool) -> Known | None:
    if part == "full":
        return full_name(question.context, legal=legal)
    known, on_papers = detail(question.context, part), question.context.profile.person.legal_name
    return None if legal and on_papers and known and f" {known.text} " not in f" {on_papers} " else known


def _preferred(question: Question, part: str, only_if_other: bool) -> Interpretation:
    chosen = detail(question.context, "preferred_name")
    known = chosen if only_if_other else _name(question, part, legal=False)
    if chosen and part != "last_name":
        last = detail(question.context, "last_name")
        has_last = last and (chosen.text or "").endswith(f" {last.text}")
        known = chosen if part != "full" or has_last else last and joined([chosen, last], " ")
    return Interpretation(f"preferred name {part} {only_if_other}", known)


def _by_hint(question: Question) -> Interpretation | None:
    """French "Nom" and Spanish "Nombre" are a whole name or half of one; the control's name tells which."""
    half = "last_name" if question.ask.startswith("surname") else "first_name"
    if has(
        "(?:last|family) ?name|surname" if half == "last_name" else "(?:first|given) ?name", question.hint
    ):
        return Interpretation(f"name {half} False", detail(question.context, half))
    return (
        Interpretation("name full False", full_name(question.context))
        if has("full ?name", question.hint)
        else None
    )


def read_email(question: Question) -> Interpretation | None:
    words = question.words()
    if question.about_others or question.is_yes_no or not words.take("email(?: (?:address|id))?"):
        return None
    words.take("^how can we (?:best )?(?:reach|contact) you by$|(?:should|can) we (?:write to|use)$")
    words.take(f"{_TO_REACH}|re ?(?:enter|type)")
    if words.spent(
        "personal primary preferred contact best current again confirmation repeat verify correspondence "
        f"{_OWNER}"
    ):
        return Interpretation("email", detail(question.context, "email"))
    return None


def read_phone(question: Question) -> Interpretation | None:
    words = question.words()
    if question.about_others or question.is_yes_no:
        return None
    words.take(
        "(?:with|including|include|incl) (?:the |your )?(?:country|area|international)(?: dialling)? code"
    )
    if words.take(
        "(?:country|phone|dial(?:l?ing)?|calling)(?: (?:country|phone|dial(?:l?ing)?|calling))? code"
    ):
        is_phones = has("phone|dial|dialing|dialling|calling|mobile", question.ask) or any(
            "+" in o for o in question.field.options
        )
        return (
            Interpretation("dialling code", dialling_code(question.context))
            if is_phones and words.spent("phone mobile")
            else None
        )
    words.take(_TO_REACH)
    named = words.take("(?:cell|mobile|tele) ?phone|phone|mobile|cell|tel|(?:contact|best) (?:number|no)")
    if (
        named
        and not has("type", words.text)
        and words.spent(f"number no or personal primary preferred contact best current {_OWNER}")
    ):
        return Interpretation("phone", phone(question.context))
    return None


def read_link(question: Question) -> Interpretation | None:
    words = question.words()
    if question.about_others or not has("|".join(_LINKS.values()), words.text):
        return None
    words.take(
        "paste the (?:complete|full) (?:web address|url)(?: not your name)?|(?:do you |if you )?have|"
        "if (?:so|yes)|^got(?= an? )"
    )
    kinds = words.which(_LINKS)
    handle = words.take("user ?name|handle|id") and not has("links?|urls?", words.text)
    if "github" in kinds:
        words.take("git ?lab|bitbucket|stack ?overflow|or (?:similar|equivalent)")
    if len(kinds) > 1 or kinds == ["website"]:
        words.take("other|etc|blog" if len(kinds) > 1 else "blog")
    if not words.spent(
        f"link links url urls profile page account address personal professional public or {_OWNER}"
    ):
        return None
    if question.ask.startswith("x") and not has("twitter|url|profile|handle", question.ask):
        return None
    known = next(filter(None, (detail(question.context, kind) for kind in kinds)), None)
    if known is None and kinds == ["portfolio"] and (site := detail(question.context, "website")):
        known = replace(site, offer_only=True)
    if known and handle and kinds[0] in ("github", "twitter") and question.field.kind != "url":
        known = replace(
            known, text=(known.text or "").split("?")[0].rstrip("/").rpartition("/")[2], basis=known.stamp
        )
    if question.is_yes_no and question.field.options:
        return Interpretation(
            f"has link {kinds}",
            yes_or_no(True, known.source, question.field.label) if known and not known.offer_only else None,
        )
    return Interpretation(f"link {' '.join(kinds)} {bool(handle)}", known)


def read_birth_date(question: Question) -> Interpretation | None:
    words = question.words()
    if question.about_others or not words.take("date of birth|birth ?date|birthday|dob"):
        return None
    words.take(LAYOUT_WORDS)
    born = text_of(question.context, "date_of_birth")
    known = Known("profile: person.date_of_birth", day=born) if born else None
    return Interpretation("birth date", known, _as_day) if words.spent() else None


def _as_day(text: str, source: str) -> Known | None:
    return Known(source, day=text) if rx(r"\d{4}-\d\d-\d\d").fullmatch(text) else None


def label_from_hint(hint: str) -> str:
    """For a control with no label at all, what its autocomplete token or name would have said."""
    words = Words(hint)
    words.take(r"\d+|input|field|txt|text|form|application|job|user|on|off")
    return " ".join(dict.fromkeys(words.text.split()))
