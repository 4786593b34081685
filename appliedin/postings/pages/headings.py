"""The job's title and its employer, as a page's tab and headings give them."""

import re
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser

from appliedin.phrases import matcher, pattern
from appliedin.postings.pages.text import attribute
from appliedin.postings.values import line


class PageNames(NamedTuple):
    title: str
    company: str
    tab_title: str
    headings: list[str]


def page_names(tree: LexborHTMLParser, known_title: str = "") -> PageNames:
    """The tab "Maple Ledger - Careers" over "Position Details: Data Analyst" names both."""
    tab_title = line(node.text()) if (node := tree.css_first("title")) else ""
    headings = [line(node.text(separator=" ")) for node in tree.css("h1") + tree.css("h2")[:1]]
    site = line(attribute(tree.css_first('meta[property="og:site_name"]'), "content"))
    title, company = _title_and_company([known_title] if known_title else headings, tab_title, site)
    return PageNames(title, company, tab_title, headings)


def without_lead_in(heading: str) -> str:
    return re.sub(f"^{pattern('posting_page.before_title')} ", "", heading, flags=re.I)


def _title_and_company(headings: list[str], tab_title: str, site: str) -> tuple[str, str]:
    if match := re.fullmatch(r"Job Application for (.+) at (.+)", tab_title):
        return match[1], match[2]
    is_generic = matcher("posting_page.no_title").fullmatch
    parts = [without_lead_in(part) for part in re.split(r" (?:[|–—·@-]|at) ", tab_title)]
    # A tab that says "Careers" and one thing more names the employer, unless that is the job's heading.
    bare = [name for name in map(_without_careers, parts) if name and not is_generic(name)]
    is_sites_tab = len(bare) == 1 and bool(matcher("posting_page.careers").search(tab_title))
    names = [
        name for name in map(without_lead_in, headings) if name and name != site and not is_generic(name)
    ]
    in_tab = [name for name in names if name in tab_title]
    title = next(iter(in_tab or names or [part for part in parts if not is_generic(part)]), "")
    others = [name for name in bare if name not in title and title not in name]
    company = site or (others[0] if len(others) == 1 and (title in tab_title or is_sites_tab) else "")
    if not company and (match := re.fullmatch(r"(.+) at ([A-Z].*)", title)):
        return match[1], match[2]
    return title, _without_careers(company)


def _without_careers(name: str) -> str:
    careers, at = pattern("posting_page.careers"), pattern("posting_page.at")
    return re.sub(f"^{careers} {at} | {careers}$", "", name, flags=re.I)
