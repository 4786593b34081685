"""Parts a label into what it asks and the talk around that."""

from functools import lru_cache
from typing import NamedTuple

from appliedin.answers.foreign import in_english
from appliedin.answers.words import Words, has, is_all, plain, rx

_EXAMPLE = (
    r"(?:e\.? ?g\b\.?|i\.e\b\.?|ex[.:]|for example|for instance|such as|z\. ?b\.|p\. ?ej?\.|par exemple)"
)
_VISAS = (
    r"(?![^()]*\b(?:not(?! limited)|exclud|except|other than|only))[^()?]*\b(?:h-?1-?b|visa transfer)[^()?]*"
)
_EXAMPLES = (
    rf"(?i)\(\s*(?:{_EXAMPLE}|required (?:for|by) )[^()]*\)|(?<![a-z]){_EXAMPLE}[^?()]*(?=\?|$)|"
    rf"\((?![^()]*\b(?:you|future|now)\b){_VISAS}\)|\bthis (?:\w+ )?includes?{_VISAS}$"
)
_TAGS = (
    r"(?i)[(\[]\s*(?:optional|required|mandatory|facultatif|opcional|obligatoire|freiwillig|pflichtfeld|"
    r"y(?:es)? ?(?:/|or) ?no?)\s*[)\]]|^\s*(?:q?\d{1,2}[.)]\s)"
)
_SENTENCE_END = (
    r"(?<!\b[A-Za-z]\.)(?<!\b(?:[Ii]nc|etc|Ltd)\.)(?<!\b(?:St|Co|vs)\.)(?<=[.?!])\s+|\n+|(?<=\?)\s*(?=\()"
)
_HEADING = (
    r"(?i)^\s*(?:availability|(?:work |current )?location|"
    r"(?:work |employment )?(?:authori[sz]ation|eligibility)|(?:visa )?sponsorship|visa|immigration|"
    r"right to work|compensation|salary|relocation|experience|education|languages?|question|optional|"
    r"required|voluntary)\s*(?::|\s[-–—]\s)(?=.{12,}\?)|^\s*(?:education|work experience):(?=.{12})"
)
_POLITE = (
    r"(?:please )?(?:select|check|mark|tick|choose|pick) (?:all|any|those) (?:that|"
    r"which) (?:may )?appl(?:y|ies)|(?:please )?(?:select|choose|"
    r"pick) (?:only )?one(?: option)?(?: of the following)?$|^(?:which|what)"
    r"(?: of the following| of these| option| statement)? best describes|"
    r"(?:please )?(?:select|choose) from the (?:options|list)(?: below)?|"
    r"so (?:that )?we can(?: \w+){1,6}$|if (?:applicable|any|employed|relevant|available|"
    r"you have (?:one|any))|where applicable|optional|(?:tell|let|give|send|show) us(?: know)?|"
    r"(?:we would|we) (?:love|like) to know|(?:provide|share) (?:with )?us(?: with)?|"
    r"with us(?= (?:your|the|a) )|yes or no|yes no(?= if| whether|$)|"
    r"^if (?:hired|selected|successful|offered (?:the|this|a) (?:job|role|position)|offered employment|"
    r"you (?:were to )?(?:receive|received|get|accept) an offer(?: of employment| from us)?|"
    r"you (?:are|were) (?:hired|selected|successful|offered (?:the|this|a) (?:job|role|position)))|"
    r"^to better understand if we are a fit|^(?:please )?state(?= (?:your|the|whether|if|how) )"
)
_INSTRUCTION = (
    r"(?:please )?(?:(?:specify|select|choose|answer|confirm|indicate)(?: below| one| here)?|"
    r"thanks?(?: you)?|(?:(?:do not forget to|remember to) )?(?:include|specify|state|indicate|add|"
    r"mention) (?:the |your )?(?:currency|country code|area code)(?: in your answer)?|"
    r"a range (?:is|would be) (?:fine|great|ok)|(?:enter |use )?(?:numbers|digits) only|"
    r"(?:mark|select|answer|choose) yes if .*\b(?:visa|opt|cpt)\b.*|"
    r"(?:provide|enter|give) an? (?:number|figure|amount)|"
    r"(?:attach|paste|add|share|provide|include) (?:a|the|your) (?:link|url)(?: here| below)?)?"
)
_FOLLOW_UP = (
    r"if (?:(?:you|it) (?:were |was |answered |selected |select |chose )?)?(yes|so|no|not|other|referred|"
    r"(?:an? |by )?(?:employee )?referral)(?: \w+){0,4}? (?:please|kindly|explain|specify|describe|"
    r"elaborate|provide|give|list|share|state|who|which|what)\b.*"
)
_STATEMENT = (
    r"(?:please )?note\b|(?:you (?:will|may) be (?:asked|required)|this|the|we|our|at|as|due|all|"
    r"applicants|candidates|unfortunately|in order|work|employment|visa|sponsorship|relocation|federal)\b|"
    r"\w+(?: \w+)? (?:is|does|will|can|participates)\b"
)
_STEERING = (
    r"answer\w*|select\w*|choose|check|mark|tick|enter|respond|write|put|type|list|means?|defined?|counts?|"
    r"includ\w+|exclud\w+|if|unless|only if|following|questions?|purposes? of|yes|leave"
)


class Framed(NamedTuple):
    ask: str
    aside: str  # Statements around the question. They ask nothing, but may set its country or its unit.
    examples: str
    explain_if: str  # "yes" or "no": that answer needs the person's own words as well.


@lru_cache(maxsize=4096)
def unframe(label: str) -> Framed:
    examples = plain(" ".join(rx(_EXAMPLES).findall(label)))
    label = rx(_HEADING).sub("", rx(_TAGS).sub(" ", rx(_EXAMPLES).sub(" ", label)))
    sentences = [sentence for sentence in rx(_SENTENCE_END).split(label) if plain(sentence)]
    has_question = any("?" in sentence or plain(sentence).startswith("please") for sentence in sentences)
    asked, aside, explain_if = [], [], ""
    for sentence in sentences:
        text = _without_manners(in_english(plain(sentence)))
        if len(sentences) == 1:
            asked.append(text)
        elif asked and (follow_up := rx(_FOLLOW_UP).fullmatch(text)):
            explain_if = {"so": "yes", "not": "no"}.get(follow_up[1], follow_up[1])
        elif is_all(_INSTRUCTION, text) or (
            has_question and "?" not in sentence and _only_states(plain(sentence))
        ):
            aside.append(text)
        else:
            asked.append(text)
    return Framed(" ".join(asked), " ".join(aside), examples, explain_if)


def _without_manners(text: str) -> str:
    words = Words(text)
    words.take(_POLITE)
    return words.text


def _only_states(text: str) -> bool:
    text = text.replace("if hired", "").strip()
    return rx(_STATEMENT).match(text) is not None and not has(_STEERING, text)
