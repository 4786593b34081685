"""The addresses in a page that say something about its job or its board."""

import html
import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser

from appliedin.phrases import matcher
from appliedin.postings.addresses import Address, address_of, aggregator
from appliedin.postings.pages.text import attribute
from appliedin.postings.urls import link_of, web_url
from appliedin.postings.values import line


def links_in(tree: LexborHTMLParser, url: str, selector: str = "a[href]") -> Iterator[tuple[str, str]]:
    """Each link's address and text."""
    base = web_url(attribute(tree.css_first("base[href]"), "href"), url) or url
    for node in tree.css(selector):
        if target := web_url(attribute(node, "href") or attribute(node, "src"), base):
            yield target, line(node.text(separator=" "))


def own_address(tree: LexborHTMLParser, url: str) -> str:
    """The address that the page claims for itself."""
    canonical = next((target for target, _ in links_in(tree, url, 'link[rel="canonical"]')), "")
    return canonical or web_url(attribute(tree.css_first('meta[property="og:url"]'), "content"), url)


def apply_link(tree: LexborHTMLParser, url: str) -> str:
    """Where the page sends applicants, if it names exactly one place that could be this job's form."""
    is_apply = matcher("posting_page.apply_link").fullmatch
    targets = [target for target, text in links_in(tree, url) if is_apply(text.strip(" !→›»>"))]
    targets += [target for target, _ in links_in(tree, url, "iframe[src]") if names_job(target)]
    forms = {link_of(target): target for target in targets if is_specific(target) and not aggregator(target)}
    target = next(iter(forms.values())) if len(forms) == 1 else ""
    return "" if target.partition("#")[0] == url.partition("#")[0] else target


def is_specific(url: str) -> bool:
    address = address_of(url)
    return bool(address.job) if address else not link_of(url).is_general


def names_job(url: str) -> bool:
    address = address_of(url)
    return bool(address and address.job)


def system_addresses(markup: str) -> Iterator[tuple[Address, str]]:
    """Every address of a hiring system in the markup, scripts included."""
    source = markup.replace("\\/", "/").replace("\\u002F", "/").replace("\\u0026", "&")
    for match in re.finditer(r"//[\w.-]{4,100}(?:[/?][^\s\"'<>\\`)]{0,500})?", source):
        url = "https:" + html.unescape(match[0])
        if (address := address_of(url)) and address.account:
            yield address, url
