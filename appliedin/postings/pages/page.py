"""The posting on a web page: from its structured data where it has some, else from its main text."""

import re
from dataclasses import dataclass

from selectolax.lexbor import LexborHTMLParser, LexborNode

from appliedin.phrases import matcher
from appliedin.postings.pages.headings import page_names, without_lead_in
from appliedin.postings.pages.jsonld import postings_in
from appliedin.postings.pages.labels import labelled
from appliedin.postings.pages.links import apply_link, is_specific, own_address
from appliedin.postings.pages.text import parse, remove, text_of, visible
from appliedin.postings.posting import Posting
from appliedin.postings.urls import link_of
from appliedin.postings.values import line

FULL_TEXT = 300  # Characters. With fewer, the posting may be elsewhere or still to be drawn by a script.
MIN_OWN_LETTERS = 40  # Besides its title, place and form, a posting has at least a sentence.

_FURNITURE = (
    "nav, footer, aside, label, legend, button, dialog, [role=navigation], [role=contentinfo], "
    "[role=dialog], "
    "body > header:not(:has(h1)), [id*=cookie i]:not(:has(h1)), [class*=cookie i]:not(:has(h1)), "
    "#onetrust-consent-sdk"
)
_MAIN = ("main", "[role=main]", "article", "#content", "#main")


@dataclass(frozen=True)
class PostingPage:
    posting: Posting | None = None
    structured: bool = False  # The page states the fields; they are not inferred from its layout.
    is_list: bool = False
    has_form: bool = False
    text: str = ""

    @property
    def is_full(self) -> bool:
        return self.posting is not None and (self.structured or len(self.text) >= FULL_TEXT)


def read_page(markup: str, url: str, title: str = "") -> PostingPage:
    """`title`, where it is known, picks the job from a page that describes several."""
    tree = parse(markup)
    has_form = (
        tree.css_first("input[type=file], form input[type=email], form input[name*=name i]") is not None
    )
    jobs = postings_in(tree, url)
    job = _this_job(jobs, url, title, [line(node.text()) for node in tree.css("h1")])
    if jobs and job is None:
        return PostingPage(is_list=True)
    shown = visible(markup)
    link = "" if tree.css_first("input[type=file]") else apply_link(shown, url)
    remove(shown.css(_FURNITURE))
    text = _main_text(shown)
    posting = _with_employer(job, shown) if job else _from_layout(shown, text, has_form or bool(link))
    if posting is None:
        return PostingPage(text=text)
    claimed = [posting.url, own_address(tree, url)] if len(jobs) < 2 else [posting.url]
    update = {
        "url": url or next(filter(None, claimed), ""),
        "apply_url": link,
        "aliases": [other for other in dict.fromkeys(claimed) if _is_alias(other, url)],
        "description": posting.description or (text if _says_more(posting, shown, text, has_form) else ""),
    }
    return PostingPage(
        posting.model_copy(update=update), bool(job and job.description), False, has_form, text
    )


def _this_job(jobs: list[Posting], url: str, title: str, headings: list[str]) -> Posting | None:
    if title and "#job=" in url:  # One of several on its page: whichever job is left there is not this one.
        return next((job for job in jobs if job.title == title), None)
    if len({(job.title, job.url) for job in jobs}) == 1 and not title:
        return jobs[0]
    by_url = [job for job in jobs if job.url and link_of(job.url) == link_of(url)]
    by_title = [job for job in jobs if job.title == title]
    by_heading = [job for job in jobs if [job.title] == headings]
    return next(iter(by_url or by_title or by_heading), jobs[0] if len(jobs) == 1 else None)


def _is_alias(other: str, url: str) -> bool:
    """A canonical link that only cuts the address short may be what all of a site's jobs claim."""
    if not other or not url or not is_specific(other):
        return False
    ours, theirs = link_of(url), link_of(other)
    cut_short = (
        ours.host == theirs.host and f"{ours.path}/".startswith(f"{theirs.path}/") and not theirs.query
    )
    lost_id = bool(ours.query or ours.route) and not re.search(r"/\d+(/|$)|\d{4}", theirs.path)
    return ours != theirs and not (cut_short and (lost_id or not theirs.has_job_id))


def _main_text(tree: LexborHTMLParser) -> str:
    whole = text_of(tree.body)
    for selector in _MAIN:
        text = max((text_of(node) for node in tree.css(selector)[:20]), key=len, default="")
        if len(text) >= len(whole) / 2:
            return text
    return whole


def _says_more(posting: Posting, tree: LexborHTMLParser, text: str, has_form: bool) -> bool:
    """False for a page that only names the job above its form. Such a posting is kept with no text."""
    if not has_form or len(text) >= 4 * FULL_TEXT:
        return True
    # A form around the whole page, as ASP.NET makes, holds the posting too.
    forms = [form for form in tree.css("form") if form.css_first("h1") is None]
    in_forms = {row for form in forms for row in text_of(form).splitlines()}
    headings = {line(node.text(separator=" ")) for node in tree.css("h1, h2, h3")}
    rest = "\n".join(
        row for row in text.splitlines() if row not in in_forms | headings and not labelled([row])
    )
    for name in filter(None, (posting.title, posting.company, posting.location)):
        rest = rest.replace(name, " ")
    return len(re.findall(r"[^\W\d_]", rest)) >= MIN_OWN_LETTERS


def _with_employer(job: Posting, tree: LexborHTMLParser) -> Posting:
    """Structured data often lacks the employer, whom the page's own title then names."""
    title = without_lead_in(job.title) or job.title
    return job.model_copy(update={"title": title, "company": job.company or page_names(tree, title).company})


def _from_layout(tree: LexborHTMLParser, text: str, can_apply: bool) -> Posting | None:
    title, company, tab_title, headings = page_names(tree)
    wall = matcher("posting_page.wall")
    if len(text) < 4 * FULL_TEXT and any(wall.match(words) for words in (tab_title, *headings[:1])):
        return None
    if not (len(text) >= FULL_TEXT or (any(headings) and len(text) > 40) or (title and can_apply)):
        return None
    stated = labelled(text.splitlines())
    return Posting(
        title=title or stated.get("title", ""),
        company=stated.get("company") or company or _short(tree.css_first(".company, .company-name")),
        location=stated.get("location") or _short(tree.css_first(".location, .job-location, .job__location")),
        requisition=stated.get("requisition", ""),
    )


def _short(node: LexborNode | None) -> str:
    text = re.sub(r"^(at|Location:?) ", "", line(text_of(node))).strip(" /-")
    return text if len(text) <= 120 else ""
