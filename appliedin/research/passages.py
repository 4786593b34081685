"""An employer's page as sentences, each with the heading and the date that it stands under."""

import re
from datetime import date

from selectolax.lexbor import LexborHTMLParser

from appliedin.months import month_number
from appliedin.postings.pages.text import attribute, remove, text_of, visible
from appliedin.postings.scoring.prompt_injection import without_orders
from appliedin.postings.values import line
from appliedin.research.brief import EmployerPage, Passage

MAX_PASSAGES = 150
MAX_SENTENCE = 450
MIN_WORDS = 4
MAX_DATE_LINE_WORDS = 6

_FURNITURE = "nav, footer, aside, form, button, body > header:not(:has(h1)), [role=navigation], [role=dialog]"
# Not after an initial or a short title, as in "J. Smith" or "St. Louis".
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!Inc\.)\s+(?=[^\sa-z])")
_YEAR = re.compile(r"(?<![\d$€£,.])(?:19|20)\d\d(?![\d%]|[,.]\d)")


def read_page(markup: str, url: str) -> EmployerPage:
    tree = visible(markup)
    title = line(node.text()) if (node := tree.css_first("title")) else ""
    published = _published(tree)
    remove(tree.css(_FURNITURE))
    headings = {line(node.text(separator=" ")) for node in tree.css("h1, h2, h3, h4")}
    return EmployerPage(url=url, title=title, passages=passages_of(text_of(tree.body), headings, published))


def self_description(tree: LexborHTMLParser) -> list[Passage]:
    """What a page tells search engines about itself, which is all the text of one that a script draws."""
    described = tree.css_first('meta[name="description"], meta[property="og:description"]')
    return passages_of(line(attribute(described, "content")), set())


def passages_of(text: str, headings: set[str], published: date | None = None) -> list[Passage]:
    passages: list[Passage] = []
    heading, dated, date_is_unused = "", published, False
    for row in filter(None, (row.strip().removeprefix("- ") for row in without_orders(text))):
        if row in headings:
            # A date line directly above a headline belongs to it, and any earlier one does not.
            heading, dated = row, date_in(row) or (dated if date_is_unused else published)
            continue
        if len(row.split()) <= MAX_DATE_LINE_WORDS and not row.endswith(".") and (when := date_in(row)):
            dated, date_is_unused = when, True
            continue
        date_is_unused = False
        for sentence in _SENTENCE_END.split(row):
            if len(sentence.split()) >= MIN_WORDS and len(sentence) <= MAX_SENTENCE:
                passages.append(Passage(text=sentence, heading=heading, dated=date_in(sentence) or dated))
    return passages[:MAX_PASSAGES]


def date_in(text: str) -> date | None:
    """The latest month named: "opened on 3 March 2026" gives 2026-03-01, and a bare year its January."""
    found = []
    for year in _YEAR.finditer(text):
        iso = re.match(r"-(0[1-9]|1[0-2])\b", text[year.end() :])
        words = re.findall(r"[^\W\d]{3,}", text[max(0, year.start() - 18) : year.start()])
        month = int(iso[1]) if iso else month_number(words[-1]) if words else None
        found.append(date(int(year[0]), month or 1, 1))
    return max(found, default=None)


def _published(tree: LexborHTMLParser) -> date | None:
    """The page's own date, if it is one article."""
    times = tree.css("time[datetime]")
    only_time = attribute(times[0], "datetime") if len(times) == 1 else ""
    return date_in(
        attribute(tree.css_first('meta[property="article:published_time"]'), "content") or only_time
    )
