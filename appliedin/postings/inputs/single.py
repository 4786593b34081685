"""A file that holds one posting, or only a list of addresses."""

import re

from appliedin.errors import BadInput
from appliedin.postings.pages.jsonld import postings_in
from appliedin.postings.pages.labels import posting_from_text
from appliedin.postings.pages.page import read_page
from appliedin.postings.pages.text import MAX_DESCRIPTION, parse
from appliedin.postings.posting import Posting
from appliedin.postings.urls import typed_url, web_url
from appliedin.postings.values import printable


def from_text(text: str, name: str) -> Posting:
    if len(text) > MAX_DESCRIPTION:
        raise BadInput(
            f"{name} is over the limit of {MAX_DESCRIPTION:,} characters for one posting. "
            "Give several postings as CSV or JSON Lines."
        )
    return posting_from_text(printable(text.replace("\f", "\n")))


def from_saved_page(markup: str, name: str) -> list[Posting]:
    saved_from = re.search(r"<!-- saved from url=\(\d+\)(\S+)", markup[:2000])
    url = web_url(saved_from[1]) if saved_from else ""
    page = read_page(markup, url)
    if page.is_list:
        return postings_in(parse(markup), url)
    if page.posting:
        return [page.posting.model_copy(update={"url": page.posting.url or page.posting.apply_url})]
    if len(page.text) < 40:
        raise BadInput(f"{name} shows no posting. Save the page once it has loaded, or paste its text.")
    return [from_text(page.text, name)]


def listed_urls(text: str, name: str) -> list[str] | None:
    """The addresses in a list of them, one a line. None where the text is something else."""
    rows = [(number, row.strip()) for number, row in enumerate(text.split("\n"), 1)]
    found = [(number, row, _leading_urls(row)) for number, row in rows if row and not row.startswith("#")]
    if len(found) > 2 and re.fullmatch(r"[\w ]{1,30}:?", found[0][1]):
        found = found[1:]
    strays = [(number, row) for number, row, urls in found if not urls]
    if len(strays) * 2 >= len(found):
        return None
    if strays:
        number, row = strays[0]
        raise BadInput(
            f"{name}, line {number}: {row[:80]!r} is not an http(s) URL. Correct it, or start it with #."
        )
    return [url for _, _, urls in found for url in urls]


def _leading_urls(row: str) -> list[str]:
    row = re.sub(r"^([-*•]|\d+[.)])\s+(\[[ x]\] )?", "", row)
    row = re.sub(r"^\[[^\]]*\]\((\S+)\)", r"\1", row)
    first, *rest = (word.rstrip(",;") for word in row.split() or [""])
    # A few words after an address are a note on it. More are a posting that starts with its link.
    if not typed_url(first) or sum(not web_url(word) for word in rest) > 15:
        return []
    return [typed_url(first), *filter(None, map(web_url, rest))]
