"""Turns wording about work rights into a short formula, such as "AUTHORIZED and not SPONSOR"."""

from typing import NamedTuple

from appliedin.answers.geography import take_countries
from appliedin.answers.words import Words, has, rx

GATE = (
    r"nationalit\w+|status that allows|sponsor\w*|visas?|authori[sz]\w+|eligib\w+|entitled|permi\w+|"
    r"allowed|right|rights|citizen\w*|green card|permanent resid\w+|legally|lawfully|immigration|"
    r"usa person"
)

_JOB = (
    r"(?:this|the|that) (?:advertised )?(?:job|role|position|vacancy|opportunity|opening|posting)"
    r"(?: (?:posting|description|ad))?"
)
_LAND = r"(?:country|location|jurisdiction|region)"
_APPLYING = (
    r"(?:you|i) (?:are applying|am applying|have applied|applied|apply)"
    r"(?: (?:to|for|in))?(?: (?:to )?work| employment| (?:this|a|the) (?:role|job|position))?"
)
JOB_PLACE = (
    rf"{_LAND} (?:(?:(?:in|for|to) which|where|that) )?(?:{_JOB}(?: (?:that |"
    rf"for which )?{_APPLYING})? (?:is|will be) (?:based|located|posted|listed|advertised|offered|"
    rf"performed)(?: in)?|{_APPLYING})|{_LAND} (?:posted|listed|specified|stated|advertised|"
    rf"indicated) (?:for|in|on) {_JOB}|{_LAND} (?:of|for) (?:{_JOB}(?: {_APPLYING})?|employment|hire)|"
    rf"where {_JOB} is (?:based|located)|here|(?:this )?(?:given|posted|listed|specified|stated|advertised|"
    rf"hiring|jobs?|roles?|positions?|this) {_LAND}"
)
_OWN_PLACE = (
    rf"(?:current )?{_LAND} (?:of residence|(?:(?:in which|where) )?(?:you|i) (?:currently )?(?:live|"
    r"reside|are (?:currently )?(?:based|located))(?: in)?)"
)
_PLANNED_PLACE = (
    rf"{_LAND} (?:(?:in which|where|from which|that) )?(?:you|i) (?:are |am )?(?:plan|planning|intend|wish|"
    r"want|hope|will|would like|would|seeking|looking)"
    r"(?: to| on)?(?: be)? (?:live and )?(?:work|working|live)(?: from| in)?"
)
_VISA_TYPES = r"h1b1?|h4|h2[ab]|f1|j1|l1[ab]?|o1|e3|tn|(?:stem )?opt|cpt|ead|tier 2|skilled worker|blue card"
_TIMES = {
    "EVER": (
        r"(?:now|currently|presently|current) (?:or|"
        r"and) (?:(?:will|would|may|might|do) (?:you|i) )?(?:at (?:any|some) (?:time|point) |"
        r"ever )?(?:in the )?future|(?<=will you )ever|at any (?:time|point)(?: during your employment)?|"
        r"(?:to )?(?:begin|commence|start|obtain) or (?:to )?(?:continue|maintain|retain|extend)|"
        r"(?:to )?(?:obtain|maintain|extend|renew)(?: (?:or )?(?:obtain|maintain|extend|renew))+|"
        r"to (?:continue|maintain|retain|extend)(?: or (?:extend|renew))?"
    ),
    "LATER": r"(?:at some (?:time|point) )?(?:in the )?future|later|eventually",
    "NOW": (
        r"now|currently|presently|current|today|at (?:this time|present|the moment|"
        r"the time of (?:this )?application)|to (?:begin|start|commence)(?! or)"
    ),
}
_TERMS = (
    ("ANYONE", r"(?:for|with|by) (?:any|all) (?:PLACE )?(?:employers?|company)"),
    (
        "FREELY",
        r"(?:without|with no) (?:any )?(?:restrictions?|limitations?)|unrestricted|indefinitely|"
        r"permanently|on a permanent basis|permanent(?= right| work| auth)",
    ),
    ("RESIDENT", r"(?:(?:lawful|legal) )?permanent residen(?:t|cy|ce)(?: status)?|green card(?: holder)?"),
    ("CITIZEN or RESIDENT or PROTECTED", r"PLACE person"),
    ("PROTECTED", r"asylee|refugee|protected individual"),
    ("CITIZEN", r"citizen(?:ship)?"),
    (
        "SPONSOR",
        r"(?:commence or )?sponsor(?: you| your| me)?(?: for)?|"
        r"sponsorship(?: or (?:other )?(?:employer )?(?:assistance|support))?|sponsoring|"
        r"(?:employer|company) sponsored|(?:support|assistance|help)"
        r"(?: from (?:EMPLOYER|us))? (?:with|for|obtaining)(?= (?:a |your )?(?:work )?(?:visa|permit))|"
        r"(?:to )?be sponsored|file (?:a|an) (?:petition|application)(?: or application)?|"
        r"(?:immigration|visa)(?: related)? (?:support|assistance)|employer support",
    ),
    (
        "AUTHORIZED",
        r"(?:authori[sz]ed|eligible|entitled|permitted|allowed|(?:legally|lawfully) able|"
        r"able to (?:legally|lawfully)|(?:can|may) (?:you|i) (?:legally|lawfully))"
        r"(?: to| for)?(?: legally| lawfully)? (?:(?:live|reside) and work|work(?: and (?:live|reside))?|"
        r"(?:accept )?employment|be employed)|authori[sz]ed(?= but| and)",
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
        r"requires?|requiring|needs?|needing|(?<=be )(?:required|needed)|(?<=SPONSOR )(?:required|needed)|"
        r"requirement",
    ),
)
_PURPOSE = (
    r"(?:in order )?(?:to|for EMPLOYER to) (?:legally |lawfully )?(?:work|employ you|be employed|remain|"
    r"live and work)|on your behalf|employment based|any (?:form|type|kind) of"
)
_HARMLESS = (
    "please confirm indicate that whether otherwise existing ongoing already are is am do does will "
    "would you your i my a an the to for in of within from at with by have has hold possess be legally "
    "lawfully legal lawful valid any employment work working status company employer basis "
    "our us EMPLOYER PLACE related based etc type either currently"
)


class Formula(NamedTuple):
    text: str
    countries: list[str]  # As named. Empty means the job's.
    place: str  # "home" or "planned" where the wording picks a country by the person, else "".
    when: str  # "NOW", "LATER", "EVER", or "" where it does not say.
    one_visa: bool = False  # It asks about a particular visa, which someone who needs a sponsor may not need.


def formula(words: Words) -> Formula | None:
    if not has(GATE, words.text) or has(
        "^is your|any citizen\\w*|have you (?:ever|previously|been|had|needed|required)|(?:^|and |or )"
        "(?:do|does|will) (?:we|EMPLOYER|the|your)",
        words.text,
    ):
        return None
    words.take(JOB_PLACE, "PLACE")
    place = (
        "home"
        if words.take(_OWN_PLACE, "PLACE")
        else "planned"
        if words.take(_PLANNED_PLACE, "PLACE")
        else ""
    )
    words.take(f"(?:for|in) {_JOB}")
    words.take(
        "(?:on a )?full time(?: basis)?|in order|of any (?:kind|type|sort)|(?:anticipate|expect)"
        "(?: to| that you will)?(?= need| requir)"
    )
    countries = take_countries(words) or (["US"] if has("green card", words.text) else [])
    # With neither a country nor a word of law, "eligible to work" may be about hours, or about being rehired.
    if has("(?:eligible|allowed|permitted) (?:to|for)", words.text) and not has(
        "PLACE|legally|lawfully|sponsor\\w*|visa", words.text
    ):
        return None
    one_visa = len(set(rx(rf"\b(?:{_VISA_TYPES})\b").findall(words.text))) in (1, 2) and not has(
        "other|another|etc|including", words.text
    )
    words.take(
        "(?:including(?: but not limited to)?|other|another)"
        f"(?= (?:an? )?(?:{_VISA_TYPES}|work|employment|visa|immigration))"
    )
    words.take("PLACE(?: (?:or )?(?:the )?PLACE)+", "PLACE")
    if has("PLACE and (?:the )?PLACE", words.text):
        return None
    words.take("(?:employers|companys)(?= (?:visa )?sponsorship)")
    times = words.which(_TIMES)
    when = "EVER" if len(times) > 1 else "".join(times)
    words.take("to be(?: legally)? (?:authori[sz]ed|eligible|able) to work", "to work")
    for term, pattern in _TERMS:
        words.take(pattern, term)
    words.take(_PURPOSE)
    words.take("(?<=or )(?:a )?(?:VISA )?transfer|(?<=SPONSOR )(?:VISA )?transfer", "VISA")
    text = _condensed(Words(" ".join(words.left(_HARMLESS))))
    return (
        Formula(text, countries, place, when, one_visa)
        if text and not rx(r"\b(?!(?:and|or|not)\b)[a-z\d]").search(text)
        else None
    )


def _condensed(words: Words) -> str:
    words.take("but|however", "and")
    words.text = rx(r"^(?:(?:or|and) )+|(?: or| and)+$").sub("", words.text)
    words.take("or(?: or)+", "or")
    words.take("NEED(?: or)? NEED", "NEED")
    words.take("(?:(?:VISA|PAPERS) (?:or )?)*SPONSOR(?: (?:or )?(?:SPONSOR|VISA|PAPERS))*", "SPONSOR")
    words.take("VISA(?: (?:or )?VISA)+", "VISA")
    words.take("NEED SPONSOR or NEED SPONSOR", "NEED SPONSOR")
    words.take("^SPONSOR NEED$", "NEED SPONSOR")
    words.take("without FREELY|FREELY or(?= NEED SPONSOR| SPONSOR)", "FREELY without")
    words.take("without (?:NEED )?SPONSOR", "and not NEED SPONSOR")
    words.take("without (?:NEED )?VISA", "and not NEED VISA")
    words.take("ABLE(?= (?:ANYONE |FREELY )?and not NEED)|(?<!NEED )PAPERS", "AUTHORIZED")
    words.take("FREELY AUTHORIZED", "AUTHORIZED FREELY")
    words.take("NEED SPONSOR", "SPONSORED")
    words.take("NEED VISA", "PERMITTED")
    return words.text
