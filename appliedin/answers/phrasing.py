"""Slips of the keyboard and roundabout phrases, brought to the wording that the readers know."""

from functools import lru_cache

from appliedin.answers.words import Words, words_in

# Only a word in _OTHER_WORDS has the same first and last letter as one of these and is one slip away.
_OFTEN_MISSPELT = words_in("questions.phrasing_often_misspelt")
_OTHER_WORDS = ("county", "wilting", "processional", "requite")
# By a word that each phrase needs, so that few of the patterns are ever compiled.
_SAME_AS = {
    "today": {"as of today": "currently"},
    "right": {"right now": "currently"},
    "moment": {"at the moment": "currently"},
    "present": {"at present": "currently"},
    "days": {"(?<!of )(?<!on )these days$": "currently"},
    "advanced": {"most advanced(?= degree| qualification)": "highest"},
    "national": {"(?<=are you a )national(?= of$)": "citizen"},
    "about": {"^about(?= how (?:many|much|long))": ""},
    "joined": {"(?<=\\w )if you joined(?: us| our team)?$": ""},
    "presently": {"presently": "currently"},
    "d": {"(?<=how )d|(?<=where )d": "did"},
    "united": {"united (?:sates|stated|state|staes|statse)(?: of america)?": "usa"},
    "out": {"based out of": "based in"},
    "eea": {"eu eea": "eu or eea"},
    "down": {"down the (?:road|line)": "in the future"},
    "forward": {"(?<=or )(?:going|moving) forward": "in the future"},
    "later": {
        "at an?y? later (?:date|stage|time|point)": "in the future",
        "later on$": "later",
        "(?:either )?(?:now|when you (?:start|join)) or later": "now or in the future",
    },
    "stage": {"at any stage(?! of| in the (?!usa))": "at any point"},
    "law": {
        "(?:in accordance with|as (?:required|permitted) by|to the extent (?:required|permitted) by)"
        "(?: (?:applicable|local|state|federal|and|or))* law(?: regulations)?": ""
    },
    "process": {"as (?:a )?part of (?:the|our) (?:hiring|application|recruit\\w+|onboarding) process": ""},
    "if": {
        "(?<=\\w )if (?:you (?:are|were) )?(?:hired|selected|successful|offered)"
        "(?: (?:for )?(?:the|this|a) (?:job|role|position))?$": ""
    },
    "foreseeable": {"foreseeable(?= future)": ""},
    "both": {"both(?= (?:now|currently) and)": ""},
    "terms": {"(?<=looking for )in terms of": ""},
    "region": {"country (?:or )?region(?= code| of residence|$)": "country"},
    "exp": {"(?<=years of )exp|(?<=yrs of )exp|(?<=total )exp": "experience"},
    "50": {"(?<=the )50(?= usa)": "continental"},
    "earliest": {"(?<=start )at the earliest|(?<=join )at the earliest": ""},
    "following": {"(?<=completed )the following level of education": "a"},
    "programming": {"(?<=\\w )programming language(?= experience)": ""},
    "territory": {"country (?:or )?territory": "country"},
    "48": {"(?:contiguous|lower) 48(?: states)?": "continental usa"},
    "application": {"at the time of (?:this |your )?application": "currently"},
    "minor": {"major (?:or )?minor": "major"},
    "like": {"^would you like to (?:include|share|add)(?= your linkedin)": ""},
    "member": {"(?<=eu citizen )a citizen of (?:an? )?eu member state|(?<=eu )member state": ""},
    "fka": {"fka": "formerly"},
    "residence": {"is your (?:(?:current|primary|permanent) )*(?:place of )?residence(?= in)": "do you live"},
    "another": {"(?:move|relocate) to another city(?= for (?:this|the) (?:role|job|position)|$)": "relocate"},
}


def plainer(text: str) -> str:
    words = Words(" ".join(map(_mended, text.split())))
    for key in [word for word in dict.fromkeys(words.text.split()) if word in _SAME_AS]:
        words.reword(_SAME_AS[key])
    return words.text


@lru_cache(maxsize=8192)
def _mended(word: str) -> str:
    known = _OFTEN_MISSPELT.split()
    if len(word) < 5 or word in known or word in _OTHER_WORDS:
        return word
    return next((right for right in known if _is_slip(word, right)), word)


def _is_slip(word: str, right: str) -> bool:
    """One letter wrong, missing or added inside the word, or two letters swapped."""
    if word[0] != right[0] or abs(len(word) - len(right)) > 1:
        return False
    at = next((at for at, (one, other) in enumerate(zip(word, right, strict=False)) if one != other), None)
    if at is None:
        return False
    typed, meant = word[at:], right[at:]
    swapped = typed[1::-1] + typed[2:] == meant
    return swapped or (
        word[-1] == right[-1] and (typed[1:] == meant[1:] or typed[1:] == meant or typed == meant[1:])
    )
