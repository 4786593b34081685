"""Options that say where the person lives, whether they would move, or both."""

from appliedin.answers.geography import lives_in, places_in
from appliedin.answers.options import lead, opts_out
from appliedin.answers.words import Words, is_all, plain
from appliedin.places.place import Place

_SOMEWHERE_ELSE = (
    r"other(?: (?:location|city|state|country|please specify|(?:\w+ )?not listed))?|"
    r"none(?: of (?:the above|these))?|not listed"
)
_REFUSES = (
    r"(?:i am |i |am )?(?:(?:not |un)(?:willing|open|looking|able|prepared) to|do not (?:want|wish) to|"
    r"can not|will not) relocat\w+(?: at (?:the moment|this time))?"
)
_AGREES = r"(?:i am |i would be |am )?(?:willing|open|happy|prepared) to relocat\w+"
_IS_AWAY = r"^i (?:am not|do not) (?:currently )?(?:local|(?:live|based|located) (?:there|in the area))"


def own_area(own: Place | None, options: list[str]) -> list[str]:
    """The places that hold the person's home, or "Other" when it is certain that none does."""
    places = {option: places_in(plain(option), option) for option in options if not opts_out(option)}
    lives = {option: lives_in(own, found) if own and found else None for option, found in places.items()}
    others = [option for option in options if opts_out(option) and not is_all("n a|not app.*", plain(option))]
    if lives and all(holds is False for holds in lives.values()):
        return others if all(is_all(_SOMEWHERE_ELSE, plain(option)) for option in others) else []
    return [option for option in options if lives.get(option)]


def on_moving(options: list[str], answer: bool, willing: bool | None) -> list[str]:
    """For someone who lives elsewhere: the options that add only whether they would move."""
    if willing is None:
        return []

    def is_true(option: str) -> bool:
        opening, rest = lead(option)
        words = Words(rest)
        words.take(_IS_AWAY)
        words.take("^(?:and|but)")
        return opening in (None, answer) and is_all(_AGREES if willing else _REFUSES, words.text)

    return list(filter(is_true, options))
