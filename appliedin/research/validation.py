"""Holds a model's claim to its quote, and the quote to its page."""

from datetime import date

from appliedin.phrases import matcher
from appliedin.research.brief import Claim, EmployerPage, Passage
from appliedin.research.quotes import is_recent
from appliedin.research.words import content_stems, stems, words_of

MIN_QUOTE_WORDS = 3


class InvalidClaim(Exception):
    """Why a claim is dropped."""


def validated(claim: Claim, pages: list[EmployerPage], company: str, today: date) -> Claim:
    """The claim as it may be shown. Raises InvalidClaim for one that code can show to be unfounded.

    The quote is widened to whole sentences, so that a "not" before it cannot be cut off. The model's wording
    stays only if it is the quote with words left out; any other wording gives way to the quote itself.
    """
    page = next((page for page in pages if page.url.rstrip("/") == claim.url.strip().rstrip("/")), None)
    if page is None:
        raise InvalidClaim("its address is not a page that was read")
    passages = _quoted(claim.quote, page.passages)
    quote = " ".join(passage.text for passage in passages)
    known = {word.casefold() for word in words_of(f"{quote} {company}")}
    for index, word in enumerate(words_of(claim.text)):
        is_number = word[0].isdigit() or matcher("research.number_words").fullmatch(word)
        is_name = not word.islower() and index > 0 and not matcher("research.filler").fullmatch(word)
        if (is_number or is_name) and word.casefold() not in known:
            raise InvalidClaim(f'"{word}" is not in its quote')
    if claim.topic == "recent" and not any(is_recent(passage, today) for passage in passages):
        raise InvalidClaim("its quote has no recent date")
    text = claim.text.strip() if _is_shortening(claim.text, quote, company) else quote
    return Claim(topic=claim.topic, text=text, quote=quote, url=page.url)


def _quoted(quote: str, passages: list[Passage]) -> list[Passage]:
    wanted = _plain(quote)
    if len(wanted.split()) >= MIN_QUOTE_WORDS:
        for length in (1, 2, 3):
            for start in range(len(passages)):
                run = passages[start : start + length]
                if wanted in _plain(" ".join(passage.text for passage in run)):
                    return run
    raise InvalidClaim("its quote is not on that page")


def _plain(text: str) -> str:
    return f" {' '.join(words_of(text)).casefold()} "


def _is_shortening(text: str, quote: str, company: str) -> bool:
    """True if the text is the first part of a plain quote, with the employer's name allowed for "we".

    "Acme builds rail software" shortens "We build rail software for shippers". Nothing shortens a quote with
    a negation, a hedge or a passive, where leaving words out can turn the meaning.
    """
    name = stems(company)
    said, source = (" ".join(s for s in content_stems(each) if s not in name) for each in (text, quote))
    turning = matcher("research.turning_words")
    return (
        bool(said)
        and f"{source} ".startswith(f"{said} ")
        and not turning.search(" ".join(words_of(f"{text} {quote}")))
        and "?" not in quote
    )
