"""Turns wording about work rights into a short formula, such as "AUTHORIZED and not SPONSOR"."""

from typing import NamedTuple

from appliedin.answers.geography import take_countries
from appliedin.answers.readers.job_place import JOB, take_place
from appliedin.answers.readers.rights_everyday import STANDARD_TERMS
from appliedin.answers.readers.rights_lists import any_help_with_papers, any_status
from appliedin.answers.words import Words, has, listed_in, rx, words_in

GATE = listed_in("answer_readers.rights_wording_gate")

_VISA_TYPES = listed_in("answer_readers.rights_wording_visa_types")
_TIMES = {
    "EVER": (
        r"(?:now|currently|presently|current) (?:or|"
        r"and) (?:(?:will|would|may|might|do) (?:you|i) )?(?:at (?:any|some) (?:time|point) |"
        r"(?:at )?anytime |any time |ever )?(?:in the )?future|(?<=will you )ever|at any (?:time|"
        r"point)(?: during your employment)?|"
        r"(?:to )?(?:begin|commence|start|obtain) or (?:to )?(?:continue|maintain|retain|extend)|"
        r"(?:to )?(?:obtain|maintain|extend|renew|retain)"
        r"(?: (?:or )?(?:obtain|maintain|extend|renew|retain))+|"
        r"to (?:continue|maintain|retain|extend)(?: or (?:extend|renew))?"
    ),
    "LATER": r"(?:at some (?:time|point) )?(?:in the )?future|later|eventually",
    "NOW": (
        r"now|currently|presently|current|today|at (?:this time|present|the moment|"
        r"the time of (?:this )?application)|to (?:begin|start|commence)(?! or)"
    ),
}
_TERMS = (
    ("TIED", r"for my (?:present|current) employer only|only for my (?:present|current) employer"),
    ("ANYONE", r"(?:for|with|by) (?:any|all) (?:PLACE )?(?:employers?|company)"),
    (
        "FREELY",
        r"(?:without|with no) (?:any )?(?:restrictions?|limitations?)|unrestricted|unlimited|indefinitely|"
        r"permanently|on an? (?:permanent|ongoing|indefinite) basis|permanent(?= right| work| auth)",
    ),
    (
        "RESIDENT",
        r"(?:(?:lawful|legal) )?permanent residen(?:t|cy|ce)(?: status| alien)?|green card(?: holder)?",
    ),
    ("CITIZEN or RESIDENT or PROTECTED", r"PLACE person"),
    (
        "PROTECTED",
        r"asylees?|refugees?|protected (?:individual|person)"
        r"(?: (?:under|as defined (?:by|in)) 8 (?:usa )?(?:u s )?c 1324b a 3)?",
    ),
    ("CITIZEN", r"citizen(?:ship)?(?: or (?:PLACE )?national| PLACE national)?"),
    (
        "SPONSOR",
        r"(?:commence or )?sponsor(?: you| your| me)?(?: for)?|"
        r"sponsorship(?: or (?:other )?(?:employer )?(?:assistance|support))?|sponsoring|"
        r"(?:employer|company) sponsored|(?<=sponsorship )support|(?:support|assistance|assist|help)(?: you)?"
        r"(?: from (?:EMPLOYER|us))? (?:with|for|(?:in |with )?obtaining|to (?:obtain|get))"
        r"(?= (?:a |your )?(?:visa|work (?:visa|permit|authori[sz]ation)))|"
        r"(?:to )?be sponsored|file (?:a|an) (?:visa |immigration )?(?:petition|application)"
        r"(?: or application)?|"
        r"(?:immigration|visa)(?: related)? (?:support|assistance)|employer support",
    ),
    (
        "AUTHORIZED",
        r"(?:authori[sz]ed|eligible|entitled|permitted|allowed|(?:legally|lawfully) able|"
        r"able to (?:legally|lawfully)|(?:can|may) (?:you|i) (?:legally|lawfully))"
        r"(?: to| for)?(?: legally| lawfully)? (?:(?:live|reside) and work|work(?: and (?:live|reside))?|"
        r"(?:accept )?employment|be employed)|authori[sz]ed(?= but| and)|(?<=^not )authori[sz]ed$|"
        r"^authori[sz]ed$",
    ),
    (
        "PAPERS",
        r"(?:work|employment) (?:authori[sz]ation|eligibility)|(?:work|working) rights|"
        r"(?:right|authori[sz]ation|permission|eligibility) to (?:live and )?work",
    ),
    (
        "VISA",
        rf"(?:(?:work|employment|residence) )?(?:visas?|permit)|{_VISA_TYPES}|immigration(?: case)?|petition",
    ),
    ("ABLE", r"able to work|can (?:you|i) work"),
    (
        "NEED",
        r"requires?|requiring|seeking(?= (?:VISA )?SPONSOR)|needs?|needing|(?<=be )(?:required|needed)|"
        r"(?<=SPONSOR )(?:required|needed)|"
        r"requirement",
    ),
)
_PURPOSE = listed_in("answer_readers.rights_wording_purpose")
# Beside a need these change nothing. Elsewhere, to obtain a right is not to have it.
_GETTING = "obtain obtaining get secure acquire apply receive provide"
_HARMLESS = words_in("answer_readers.rights_wording_harmless")


class Formula(NamedTuple):
    text: str
    countries: list[str]  # As named. Empty means the job's.
    place: str  # "home" or "planned" where the wording picks a country by the person, else "".
    when: str  # "NOW", "LATER", "EVER", or "" where it does not say.
    narrow: bool = False  # About one visa or one span of time: someone who needs a sponsor may still say No.
    throughout: bool = False  # "Now and later", where "now or later" would be met by either.


def formula(words: Words) -> Formula | None:
    words.reword(STANDARD_TERMS)
    if "require" in words.text and words.take(
        "^(?:(?:does|will) your|my) (?:current )?(?:work authori[sz]ation|employment|"
        "(?:visa|immigration) status)",
        "do you",
    ):
        words.take("will it", "will you")
    words.take("^is ((?:visa )?sponsorship) something you (?:will |would )?need", "will you need sponsorship")
    if not has(GATE, words.text) or has(
        "^is your|any citizen\\w*|have you (?:ever|previously|been|had|needed|required)|(?:^|and |or )"
        "(?:do|does|will) (?:we|EMPLOYER|the|your)",
        words.text,
    ):
        return None
    words.take("or (?:need|require) (?:its|our) (?:assistance|support|help)(?= to (?:obtain|maintain))")
    words.take("^are you going to", "will you")
    words.take("including (?:visa )?transfers?(?= to| now|$)")
    words.take("(?<=require )it|(?<=need )it", "sponsorship" if "sponsorship" in words.text else "it")
    words.take("(?<=or )(?:might|may)(?= you)|(?<=point )in time")
    place = take_place(words)
    words.take("to (?:take up|accept)(?= th)", "to begin in")
    words.take("(?:due to|because of|based on|through) my (?:nationality|citizenship)", "and citizen")
    words.take(f"(?:for|in|to perform) {JOB}")
    words.take(
        "(?:on a )?full time(?: basis)?|in order|of any (?:kind|type|sort)|(?:anticipate|expect)"
        "(?: to| that you will)?(?= need| requir)"
    )
    words.take("(?:skilled worker|tier 2)(?: visa)?", "work visa")
    words.take("under (?:the )?(?:current |applicable )?(?:usa )?(?:immigration |federal )?laws?(?=.* usa)")
    countries = take_countries(words) or (["US"] if has("green card", words.text) else [])
    # With neither a country nor a word of law, "eligible to work" may be about hours, or about being rehired.
    if has("(?:eligible|allowed|permitted) (?:to|for)", words.text) and not has(
        "PLACE|legally|lawfully|sponsor\\w*|visa", words.text
    ):
        return None
    narrow = _is_narrow(words)
    words.take(
        "(?:including(?: but not limited to)?|other|another)"
        f"(?= (?:an? )?(?:{_VISA_TYPES}|work|employment|visa|immigration))"
    )
    words.take("PLACE(?: (?:or )?(?:the )?PLACE)+", "PLACE")
    if has("PLACE and (?:the )?PLACE", words.text):
        return None
    words.take("(?<=have the )(?:necessary|required|proper|appropriate)")
    words.take("(?:employers|companys|EMPLOYERs)(?= (?:visa )?sponsorship)")
    throughout = has("(?:now|currently) and", words.text)
    times = words.which(_TIMES)
    when = "EVER" if len(times) > 1 else "".join(times)
    words.take("to be(?: legally)? (?:authori[sz]ed|eligible|able) to work", "to work")
    for term, pattern in _TERMS:
        words.take(pattern, term)
    words.take(_PURPOSE)
    words.take("(?<=or )(?:a )?(?:VISA )?transfer|(?<=SPONSOR )(?:VISA )?transfer", "VISA")
    harmless = f"{_HARMLESS} {_GETTING}" if "NEED" in words.text else _HARMLESS
    text = _condensed(Words(" ".join(words.left(harmless))))
    if "CITIZEN" in text and text != "CITIZEN":
        text = any_status(words, harmless) or text
    if rx(r"\b(?!(?:and|or|not)\b)[a-z\d]").search(text):
        text = "PERMITTED" if any_help_with_papers(words, harmless) else ""
    return Formula(text, countries, place, when, narrow, throughout) if text else None


def _is_narrow(words: Words) -> bool:
    visas = set(rx(rf"\b(?:{_VISA_TYPES})\b").findall(words.text))
    soon = "next" in words.text and has("need|require", words.text) and not has("not|without", words.text)
    return bool(soon and words.take(r"(?:with)?in the next (?:\w+ )?(?:years?|months)")) or (
        len(visas) in (1, 2) and not has("other|another|etc|including", words.text)
    )


def _condensed(words: Words) -> str:
    words.take("but|however", "and")
    words.text = rx(r"^(?:(?:or|and) )+|(?: or| and)+$").sub("", words.text)
    words.take("or(?: or)+", "or")
    words.take("NEED(?: or)? NEED", "NEED")
    words.take("RESIDENT(?: or)? RESIDENT", "RESIDENT")
    words.take("CITIZEN RESIDENT(?= PROTECTED| or PROTECTED)", "CITIZEN or RESIDENT")
    words.take("ANYONE(?: and)? FREELY|FREELY ANYONE", "FREELY")
    words.take("(?:(?:VISA|PAPERS) (?:or )?)*SPONSOR(?: (?:or )?(?:SPONSOR|VISA|PAPERS))*", "SPONSOR")
    words.take("VISA(?: (?:or )?VISA)+", "VISA")
    words.take("NEED SPONSOR or NEED SPONSOR", "NEED SPONSOR")
    words.take("^SPONSOR NEED$", "NEED SPONSOR")
    words.take("without FREELY|FREELY or(?= NEED SPONSOR| SPONSOR)", "FREELY without")
    words.take("without (?:NEED )?SPONSOR", "and not NEED SPONSOR")
    words.take("without (?:NEED )?VISA", "and not NEED VISA")
    words.take("ABLE(?= (?:ANYONE |FREELY )?and not NEED)|(?<!NEED )PAPERS", "AUTHORIZED")
    words.take("^AUTHORIZED AUTHORIZED", "AUTHORIZED")
    words.take("FREELY AUTHORIZED(?: ANYONE)?", "AUTHORIZED FREELY")
    words.take("NEED SPONSOR", "SPONSORED")
    words.take("NEED VISA", "PERMITTED")
    return words.text
