"""The ways in which a question points at a country without naming it."""

from appliedin.answers.words import Words, has

JOB = (
    r"(?:this|the|that) (?:advertised )?(?:job|role|position|vacancy|opportunity|opening|posting|requisition)"
    r"(?: (?:posting|description|ad))?"
)
_LAND = r"(?:country|location|jurisdiction|region)"
_APPLYING = (
    r"(?:you|i) (?:are applying|am applying|have applied|applied|apply)"
    r"(?: (?:to|for|in))?(?: (?:to )?work| employment| (?:this|a|the) (?:role|job|position))?"
)
JOB_PLACE = (
    rf"{_LAND} (?:(?:(?:in|for|to) which|which|where|that) )?(?:{JOB}(?: (?:that |"
    rf"for which )?{_APPLYING})? (?:is|will be) (?:based|located|posted|listed|advertised|offered|"
    rf"performed)(?: in)?|{_APPLYING})|{_LAND} (?:posted|listed|specified|stated|advertised|"
    rf"indicated|outlined|mentioned|named) (?:for|in|on) {JOB}|"
    rf"(?:stated |listed |posted )?{_LAND} (?:of|for) (?:{JOB}(?: {_APPLYING})?|employment|hire)|"
    rf"{_LAND} (?:where |in which )?you (?:will|would) be employed(?: in)?|"
    rf"{_LAND} (?:that )?{JOB} is in|"
    rf"where {JOB} is (?:based|located|listed|posted)|here|(?:this )?(?:given|posted|listed|specified|"
    rf"stated|advertised|hiring|offer|jobs?|roles?|positions?|this) {_LAND}"
)
_OWN_PLACE = (
    rf"(?:current )?{_LAND} (?:of residence|(?:(?:in which|where) )?(?:you|i) (?:currently )?(?:live|"
    r"reside|are (?:currently )?(?:based|located))(?: in)?)|(?<=your )current (?:country|location)"
)
_PLANNED_PLACE = (
    rf"{_LAND} (?:(?:in which|where|from which|that) )?(?:you|i) (?:are |am )?(?:plan|planning|intend|wish|"
    r"want|hope|will|would like|would|seeking|looking)"
    r"(?: to| on)?(?: be)? (?:live and )?(?:work|working|live)(?: from| in)?|that country"
)


def take_place(words: Words) -> str:
    """Leaves PLACE, and gives "home" or "planned" where the country is the person's own choice."""
    if not has(f"{_LAND}|here|where", words.text):
        return ""
    words.take(JOB_PLACE, "PLACE")
    return (
        "home"
        if words.take(_OWN_PLACE, "PLACE")
        else "planned"
        if words.take(_PLANNED_PLACE, "PLACE")
        else ""
    )
