"""What an option says: yes, no, or nothing at all."""

from appliedin.answers.framing import unframe
from appliedin.answers.known import Known
from appliedin.answers.words import Words, fold, has, is_all, listed_in, plain, rx, words_in

_LEADS = {"yes": True, "oui": True, "ja": True, "si": True, "true": True}
_LEADS |= {"no": False, "non": False, "nein": False, "false": False}
_GRAMMAR = words_in("questions.options_grammar")
_DECLINE = listed_in("questions.options_decline")
_OPT_OUT = listed_in("questions.options_opt_out")


def same_text(one: str, other: str) -> bool:
    return fold(one).rstrip(".") == fold(other).rstrip(".")


def lead(option: str) -> tuple[bool | None, str]:
    """The yes or no that an option opens with, and the rest of it."""
    first, _, rest = plain(option).partition(" ")
    # "No sponsorship needed" and "Non-binary" open with a word that only looks like an answer.
    stands_alone = not rest or rx(r"\W*\w+(?:\s*[,.;:(!]|\s+-|\s+(?:i|je|ich)\b)").match(fold(option))
    return (_LEADS[first], rest) if first in _LEADS and stands_alone else (None, plain(option))


def declines(option: str) -> bool:
    return is_all(_DECLINE, plain(option))


def opts_out(option: str) -> bool:
    """Its meaning depends on which other options there were."""
    return is_all(_OPT_OUT, plain(option))


def verdict(option: str, label: str) -> bool | None:
    """Yes or no, when the option says that and no more than the question does."""
    opening, rest = lead(option)
    if not rest:
        return opening
    asked = _content(unframe(label).ask)
    if (
        opening is None
        and "not" not in asked
        and (short := _short_answer(rest, unframe(label).ask)) is not None
    ):
        return short
    said = _content(rest)
    negated = has("not|never", rest)
    if "not" in asked or not said - {"not", "never"} <= asked:
        return None
    # To "A or B?", the option "Yes, A" says more than yes; so does "No, not A" to "A and B?".
    if said - {"not"} and ("or" if opening else "and") in asked and not asked <= said:
        return None
    if opening is None:
        return not negated if asked and said - {"not", "never"} == asked else None
    return opening if opening != negated else None


def _short_answer(text: str, ask: str) -> bool | None:
    """As "I will not" to "Will you ...", or a bare Y or N."""
    verb = ask.partition(" you ")[0].replace("are", "am")
    return {"y": True, "n": False, f"i {verb}": True, f"i {verb} not": False}.get(text)


def yes_or_no(answer: bool, source: str, label: str) -> Known:
    def choose(options: list[str]) -> list[str]:
        # Beside "Yes", a "Yes, but..." may be the truer one, so both count and neither is picked.
        rivals = [
            option for option in options if lead(option)[0] == answer or verdict(option, label) == answer
        ]
        return rivals if any(verdict(option, label) == answer for option in rivals) else []

    return Known(source, "Yes" if answer else "No", choose=choose)


def _content(text: str) -> set[str]:
    words = Words(text)
    words.take("need|needs|requires", "require")
    words.take("ever|legally")
    words.take("living|reside|residing|based|located", "live")
    return set(words.left(_GRAMMAR))
