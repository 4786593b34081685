"""Parts a label into what it asks and the talk around that."""

from functools import lru_cache
from typing import NamedTuple

from appliedin.answers.foreign import in_english
from appliedin.answers.phrasing import plainer
from appliedin.answers.words import Words, has, is_all, listed_in, plain, rx

_EXAMPLE = (
    r"(?:e\.? ?g\b\.?|i\.e\b\.?(?![^()?]*\d+\+? (?:year|month))|"
    r"ex[.:]|for example|for instance|such as|z\. ?b\.|p\. ?ej?\.|par exemple)"
)
_VISAS = (
    r"(?![^()]*\b(?:not(?! limited)|no\b|won.t|without|besides|apart|exclud|except|other than|only))[^"
    r"()?]*\b(?:h-?1-?b|visa transfer)[^()?]*"
)
# Where the question takes up again after examples that have no bracket round them.
_RESUMES = (
    r" (?:to (?:work|live|remain)|in order|without|now or|in the future)\b|"
    r" (?:and|or|but) (?:do|are|will|have|can|would)\b|,(?<!g\.,)(?<!e\.,)(?<!ple,) (?:and|but|in|at|for|"
    r"with|from) "
)
_EXAMPLES = (
    rf"(?i)\(\s*(?:{_EXAMPLE}|required (?:for|by) )[^()]*\)|"
    rf"(?<![a-z]){_EXAMPLE}(?:(?!{_RESUMES})[^?()])*(?=\?|$|{_RESUMES})|"
    r"\(\s*this includes\b(?![^()]*\b(?:not(?! limited)|only|except))[^()]*\b(?:opt|visas?)\b[^()]*\)|"
    rf",\s*including,? but not limited to{_VISAS}(?=\?)|"
    rf"\((?![^()]*\b(?:you|future|now)\b){_VISAS}\)|\bthis (?:\w+ )?includes?{_VISAS}$"
)
_TAGS = (
    r"(?i)[(\[]\s*(?:optional|required|mandatory|facultatif|opcional|obligatoire|freiwillig|pflichtfeld|"
    r"y(?:es)? ?(?:/|or) ?no?)\s*[)\]]|^\s*(?:q?\d{1,2}(?:[.)]| ?→)\s)"
)
_SENTENCE_END = (
    r"(?<!\b[A-Za-z]\.)(?<!\b(?:[Ii]nc|etc|Ltd)\.)(?<!\b(?:St|Co|vs)\.)(?<=[.?!])\s+|\n+|(?<=\?)\s*(?=\()"
)
_HEADING = (
    r"(?i)^\s*(?:(?:availability|work|current|location|employment|authori[sz]ation|eligibility|visa|status|"
    r"sponsorship|immigration|right to|compensation|salary|relocation|experience|education|languages?|"
    r"question|optional|required|voluntary|one|last|more|quick|final|thing|finally|and|&) ?){1,4}"
    r"(?::|\s?[-–—]\s)(?=.{12,}\?)|^\s*(?:education|work experience):(?=.{12})"
)
_CHOICE = r"(?:one|option|statement|answer|range|band|bracket|category)s?"
# Says that the answer is among the options, before naming what is asked.
_POINTER = (
    rf"^(?:(?:which|what)(?: one)?(?: of (?:the following|these|the))?(?: {_CHOICE})?|"
    rf"(?:please )?(?:select|choose|pick|check|tick) the {_CHOICE}(?: below)? (?:that|which))(?: below)?"
    r"(?: best| most (?:closely|accurately))? (?:describes|matches|reflects|represents|captures|contains|"
    r"fits|is true (?:of|for)|applies to|corresponds to)"
    r"(?:(?= your )|(?: you)?(?: best)? (?:regarding|in terms of))"
)
_POLITE = listed_in("questions.framing_polite")
_IF_NONE = r"if (?:you do not have (?:one|any|an? \w+(?: profile| account)?)|none|not applicable)"
_SAY_NONE = r"(?:write|enter|type|put|use) (?:n a|na|none|0)"
_INSTRUCTION = (
    r"(?:please )?(?:(?:specify|select|choose|answer|confirm|indicate)(?: below| one| here| honestly|"
    r" truthfully| accurately)?|"
    r"(?:do not (?:write|enter|put|say)|avoid) (?:negotiable|open|competitive|flexible)|"
    r"round (?:down )?to the nearest (?:whole )?year|personal not work|"
    r"thanks?(?: you)?|(?:(?:do not forget to|remember to) )?(?:include|specify|state|indicate|add|"
    r"mention) (?:the |your )?(?:currency|country code|area code)(?: in your answer)?|"
    r"(?:do not|no need to) (?:include|disclose|share|provide|tell us) (?:\w+ ){0,5}(?:history|"
    r"(?:current|past|previous|prior) (?:salary|pay|compensation))|"
    r"(?:make sure|ensure) (?:that )?(?:it|its|your profile|the link) (?:is )?(?:public|works|up to date)|"
    rf"{_IF_NONE} (?:please )?{_SAY_NONE}|{_SAY_NONE} {_IF_NONE}|"
    r"feel free to (?:give|share|provide|enter|include) a range|be (?:specific|as specific as (?:possible|"
    r"you can))|"
    r"a range (?:is|would be) (?:fine|great|ok)|(?:enter |use )?(?:whole )?(?:numbers|digits) only|"
    r"(?:mark|select|answer|choose) yes if .*\b(?:visa|opt|cpt)\b.*|"
    r"(?:provide|enter|give|input|state) an? (?:annual |yearly |gross )*(?:number|figure|amount)"
    r"(?: in (?:the )?(?:local currency|usd|eur|gbp|cad))?(?: not negotiable)?|"
    r"answer (?:honestly|accurately|truthfully) as this .*|(?:https )?(?:www )?linkedin com in(?: \w+){0,6}|"
    r"(?:select|choose) other(?: \w+){0,3} if (?:your \w+|it) is not listed|"
    r"(?:attach|paste|add|share|provide|include|drop) (?:a|the|your) (?:link|url)(?: here| below)?)?"
)
_FOLLOW_UP = (
    r"if (?:(?:you|it) (?:were |was |answered |selected |select |chose )?)?(yes|so|no|not|other|referred|"
    r"(?:an? |by )?(?:employee )?referral)(?: \w+){0,4}? (?:please|kindly|explain|specify|describe|"
    r"elaborate|provide|give|list|share|state|who|which|what|where)\b.*"
)
_STATEMENT = (
    r"(?:please )?(?:note|be (?:aware|advised))\b|(?:you (?:will|may) be (?:asked|required)|this|the|we|our|"
    r"at|as|due|all|good news|thanks?|applicants|candidates|unfortunately|in order|work|employment|visa|"
    r"sponsorship|relocation|federal)\b|"
    r"(?!(?:please|kindly|i|my|you|do|does|are|is|will|would|can|have|wh\w+|how|and|or|also|only|not|"
    r"provide|describe|explain|tell|share|give|confirm|indicate|specify|state|assum\w+|consider)\b)"
    r"(?:\w+ ){1,9}(?:is|are|does|will|can|should|participates|offers|provides|sponsors|uses|has|hires)\b"
)
_REASSURING = (
    r"if (?:not|no) you (?:may|will) (?:be (?:required|asked)|need) to (?:provide|show|submit)(?: \w+){1,8}|"
    r"(?:answering (?:yes|no)|your (?:answer|response))(?: to this question| here)? (?:will|does) not "
    r"(?:automatically )?(?:disqualify|affect|impact|influence|exclude)(?: \w+){1,5}"
)
# Why the employer asks, up to the comma before the question.
_REASON = (
    r"(?i)\s*((?:(?:in order )?to (?:help|comply|ensure|assist|better|determine|make sure)|"
    r"(?:just )?so (?:that )?we|"
    r"for (?:[\w-]+ ){1,4}(?:purposes|reasons)|in (?:accordance|compliance) with|as required by|due to|"
    r"because|since|out of curiosity)\b[^,:?]*)(?:, we (?:need|have) to ask[:,]|"
    r"[,:])\s+(?=(?:please|are|do|will|would|can|could|what|which|where|when|how|have)\b)"
)
_STEERING = listed_in("questions.framing_steering")


class Framed(NamedTuple):
    ask: str
    aside: str  # Statements around the question. They ask nothing, but may set its country or its unit.
    examples: str
    explain_if: str  # "yes" or "no": that answer needs the person's own words as well.


@lru_cache(maxsize=4096)
def unframe(label: str) -> Framed:
    examples = plain(" ".join(rx(_EXAMPLES).findall(label)))
    label = rx(_TAGS).sub(" ", rx(_EXAMPLES).sub(" ", label))
    if any(mark in label for mark in ":-–—"):
        label = rx(_HEADING).sub("", label)
    label, aside = _without_remarks(label)
    sentences = [sentence for sentence in rx(_SENTENCE_END).split(label) if plain(sentence)]
    has_question = any(
        "?" in one or ", please" in one or plain(one).startswith("please") for one in sentences
    )
    asked, explain_if = [], ""
    for sentence in sentences:
        if (
            ("," in sentence or ":" in sentence)
            and (reason := rx(_REASON).match(sentence))
            and not _steers(plain(reason[1]))
        ):
            aside.append(plain(reason[1]))
            sentence = sentence[reason.end() :]
        text = _without_manners(plainer(in_english(plain(sentence))))
        if len(sentences) == 1:
            asked.append(text)
        elif asked and (follow_up := rx(_FOLLOW_UP).fullmatch(text)):
            explain_if = {"so": "yes", "not": "no"}.get(follow_up[1], follow_up[1])
        elif is_all(_INSTRUCTION, text) or (
            has_question and "?" not in sentence and only_states(plain(sentence))
        ):
            aside.append(text)
        else:
            asked.append(text)
    return Framed(" ".join(asked), " ".join(aside), examples, explain_if)


def _without_remarks(label: str) -> tuple[str, list[str]]:
    """Takes out each bracket that only says how to type the answer."""
    brackets = rx(r"\([^()]*\w[^()]*\)").findall(label) if "(" in label else []
    remarks = [bracket for bracket in brackets if is_all(_INSTRUCTION, plain(bracket))]
    for remark in remarks:
        label = label.replace(remark, " ")
    return label, [plain(remark) for remark in remarks]


def _without_manners(text: str) -> str:
    words = Words(text)
    words.take(_POINTER)
    words.take(_POLITE)
    return words.text


def only_states(text: str) -> bool:
    text = text.replace("if hired", "").strip()
    return is_all(_REASSURING, text) if _steers(text) else rx(_STATEMENT).match(text) is not None


def _steers(text: str) -> bool:
    """It may tell the person how to answer, or what the question's words mean."""
    return has(_STEERING, text)
