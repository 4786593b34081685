"""A message as the features that `weights.py` scores.

Words and pairs of words cover wordings that no list has. The names of the phrase lists, and the claims made
from them, are the same in every language, so what is learned from English mail carries over to Polish.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from appliedin import phrases
from appliedin.mail.claims import Clause
from appliedin.mail.letter import Letter

STEM = 6  # Letters kept of each word.
FRAGMENT = 4  # Letters in a piece of a word, by which compounds and related languages meet.

# How much a feature counts before training, by its first word.
_STRENGTH = {"fragment": 0.5, "word": 1.0, "list": 2.0, "claim": 2.5, "letter": 3.0}
_NOT_FEATURES = {"common", "forward", "reply", "quote_start", "footer", "named_role", "trailing_negation"}
_TOKEN = re.compile(r"[\u3040-\u9fff]|[^\W\d]+|\d+|[?$€£]")


def features_of(letter: Letter) -> set[str]:
    found = {feature for clause in letter.clauses for feature in clause_features(clause)}
    for claim, said in letter.claims.items():
        found.add(f"claim {claim} in the subject" if said.written == letter.subject else f"claim {claim}")
    facts = {
        "has a code": letter.code,
        "names no hiring": not letter.saying("hiring"),
        "refuses for good": "refusal" in letter.claims and letter.is_final,
        "promises more": letter.promises_more,
        "has two signs of an end": letter.signs_of_an_end >= 2,
        "has three signs of an end": letter.signs_of_an_end >= 3,
    }
    return found | {f"letter {fact}" for fact, is_true in facts.items() if is_true}


def clause_features(clause: Clause) -> Iterator[str]:
    """From "we will not proceed" come "word will not", "fragment ceed" and "list negated advance"."""
    condition = min((cue.start() for cue in clause.find("condition")), default=len(clause.text))
    tokens = list(_TOKEN.finditer(clause.text))
    stems = ["0" if token[0].isdigit() else token[0][:STEM] for token in tokens]
    for token, (previous, stem) in zip(tokens, pairwise(["^", *stems]), strict=True):
        mark = "word (if)" if token.start() >= condition else "word"
        yield from (f"{mark} {stem}", f"{mark} {previous} {stem}")
        if len(word := token[0]) > FRAGMENT and not word.isdigit():
            yield from (f"fragment {word[at : at + FRAGMENT]}" for at in range(len(word) - FRAGMENT + 1))
    for name in phrases.lists("mail", clause.language).keys() - _NOT_FEATURES:
        yield from (f"list {clause.stance(cue)} {name}" for cue in clause.find(name))


def vector(features: set[str]) -> dict[str, float]:
    """Scaled to a length of one, so that a long letter is no surer than a short one."""
    values = {feature: _STRENGTH[feature.partition(" ")[0]] for feature in features}
    length = sum(value**2 for value in values.values()) ** 0.5
    return {feature: value / length for feature, value in values.items()}
