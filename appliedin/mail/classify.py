"""A message's kind. Learned weights propose it, and rules decide whether it can be recorded without asking.

The weights read wordings that no rule knows, but give no reason. So a kind is sure only if a sentence states
it, and that sentence is its evidence. Any other reading comes with a doubt, and is put to the person.
"""

from appliedin.mail.claims import MailClaim
from appliedin.mail.cues import cues
from appliedin.mail.features import clause_features, features_of
from appliedin.mail.kinds import KIND_WORDS, Classification, MailKind
from appliedin.mail.letter import Letter
from appliedin.mail.message import MailMessage
from appliedin.mail.sentences import MailSentence, fold
from appliedin.mail.weights import Weights, chances, shipped_weights

# Probabilities, chosen by cross-validation.
PLAUSIBLE = 0.2
MORE_THAN_A_GUESS = 0.33
LIKELY = 0.6
ALL_BUT_CERTAIN = 0.9

_STATED_BY: dict[MailKind, tuple[MailClaim, ...]] = {
    "rejection": ("refusal", "closure"),
    "confirmation": ("receipt",),
    "interview": ("interview",),
    "assessment": ("assessment",),
    "offer": ("offer",),
    "action": ("action",),
}


def classify(message: MailMessage, weights: Weights | None = None) -> Classification:
    letter, weights = Letter(message), weights or shipped_weights()
    if not letter.clauses or letter.is_about_something_else:
        return Classification("other")
    chance = chances(features_of(letter), weights)
    kind = _choose(letter, chance)
    if message.has_invitation and kind == "other" and letter.saying("meeting"):
        kind = "interview"
    doubt = _doubt(kind, letter, chance)
    if kind == "other" and not doubt:
        return Classification("other")
    quoted = "rejection" if kind == "other" else kind
    evidence = _stating(quoted, letter) or _likeliest(quoted, letter, weights)
    return Classification(kind, evidence.written, doubt)


def is_about_hiring(text: str) -> bool:
    return bool(cues("hiring").search(fold(text)))


def _choose(letter: Letter, chance: dict[MailKind, float]) -> MailKind:
    if chance["rejection"] >= _bar_for_rejection(letter) and not letter.asserting("retraction"):
        return "rejection"
    possible = (kind for kind in chance if kind != "rejection" and (kind != "code" or letter.code))
    best = max(possible, key=lambda kind: chance[kind])
    # What reads like nothing, or nearly like a rejection, is not called an offer for want of anything better.
    stands_out = chance[best] > max(chance["rejection"], MORE_THAN_A_GUESS)
    return best if stands_out or _stating(best, letter) else "other"


def _bar_for_rejection(letter: Letter) -> float:
    """The more that the rules see of one, the less the weights have to."""
    if _stating("rejection", letter):
        return PLAUSIBLE if letter.is_final else LIKELY
    if not letter.is_final or letter.signs_of_an_end < 2:
        return ALL_BUT_CERTAIN
    return MORE_THAN_A_GUESS if letter.asserting("farewell") else LIKELY


def _stating(kind: MailKind, letter: Letter) -> MailSentence | None:
    if kind == "code":
        return letter.saying("code")
    return next((letter.claims[claim] for claim in _STATED_BY.get(kind, ()) if claim in letter.claims), None)


def _likeliest(kind: MailKind, letter: Letter, weights: Weights) -> MailSentence:
    body = [each for each in letter.clauses if each.sentence.written != letter.subject] or letter.clauses
    return max(body, key=lambda each: chances(set(clause_features(each)), weights)[kind]).sentence


def _doubt(kind: MailKind, letter: Letter, chance: dict[MailKind, float]) -> str:
    if kind != "rejection" and ("refusal" in letter.claims or chance["rejection"] >= PLAUSIBLE):
        return "It may be a rejection."
    if kind in ("confirmation", "other") and letter.is_final and letter.asserting("farewell"):
        return "It says goodbye, so it may be a rejection."
    if kind == "other" and "setback" in letter.claims:
        return "It calls something off."
    if kind in ("other", "code"):
        return ""
    word = KIND_WORDS[kind].lower()
    named = f"{'an' if word[0] in 'aeiou' else 'a'} {word}"
    if not _stating(kind, letter):
        return f"It reads like {named}, but does not say so."
    if kind == "rejection" and letter.goes_on:
        return "It says no, and also that something goes on."
    return "" if chance[kind] >= LIKELY else f"It may be {named}, but reads more than one way."
