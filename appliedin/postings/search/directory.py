"""The index's directory of employers: each one's name, hiring system and board."""

from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from appliedin.postings.addresses import address_of
from appliedin.postings.boards.systems import employer_name
from appliedin.postings.failures import FetchError
from appliedin.postings.identity import company_key
from appliedin.postings.pages.text import plain_line
from appliedin.postings.posting import Posting
from appliedin.postings.search.index_cache import IndexCache
from appliedin.postings.search.manifest import Manifest
from appliedin.postings.search.parquet import UNREADABLE, as_text, open_parquet
from appliedin.postings.urls import web_url

_COLUMNS = ("ats", "name", "slug", "url")


class ListedEmployer(NamedTuple):
    system: str
    name: str
    slug: str
    url: str


def read_directory(cache: IndexCache, manifest: Manifest) -> pa.Table:
    file = manifest.directory()
    copy = cache.copy_of(file, None) if file else None
    if file is None or copy is None:
        raise FetchError(" ".join(["The index's directory of employers cannot be had.", *cache.problems]))
    try:
        if manifest.companies and manifest.companies.parquet:
            with open_parquet(copy.path) as parquet:
                table = parquet.read()
        else:
            text = csv.ConvertOptions(column_types=dict.fromkeys(_COLUMNS, pa.string()))
            table = csv.read_csv(copy.path, convert_options=text)
        if "name" not in table.column_names:
            raise pa.ArrowInvalid("It has no names.")
        return as_text(table, _COLUMNS)
    except UNREADABLE:
        copy.discard()
        raise FetchError(
            "The index's directory of employers is cut short or has changed. Try later."
        ) from None


def employers_named(directory: pa.Table, name: str) -> list[ListedEmployer]:
    """Those with exactly this name, legal forms and accents aside. Else those whose name has it in it."""
    if not (key := company_key(name)):
        return []
    hits = [pc.match_substring(_squeezed(directory[column]), key[:4]) for column in ("name", "slug")]
    likely = _employers(directory.filter(pc.or_kleene(*hits)))
    exact = [each for each in likely if key in (company_key(each.name), company_key(each.slug))]
    partial = [each for each in likely if key in company_key(each.name)]
    return exact or sorted(partial, key=lambda each: len(each.name))


def has_slug_for_name(posting: Posting) -> bool:
    """For several hiring systems the index gives "acme-corp" or a host name as the employer."""
    return posting.company == posting.company.lower() and " " not in posting.company


def name_employers(postings: list[Posting], directory: pa.Table | None) -> None:
    """Replaces each slug with the directory's name for it, or with the slug as words."""
    names = {}
    if directory is not None:
        slugs = pa.array({posting.company for posting in postings}, pa.string())
        listed = _employers(directory.filter(pc.is_in(pc.utf8_lower(directory["slug"]), slugs)))
        names = {(each.system, each.slug.lower()): each.name for each in listed}
    for posting in postings:
        address = address_of(posting.url)
        slug = address.account if address and address.account and "." in posting.company else posting.company
        known = names.get((address.system if address else "", posting.company))
        posting.company = known or (slug if "." in slug else employer_name(slug))


def _squeezed(names: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.replace_substring_regex(
        pc.utf8_lower(pc.utf8_normalize(names, "NFKD")), r"\band\b|[^\pL\pN]", ""
    )


def _employers(rows: pa.Table) -> list[ListedEmployer]:
    found = (
        # For Workday and Oracle the slug is itself the address.
        ListedEmployer(plain_line(system), plain_line(name), slug or "", web_url(url or slug or ""))
        for system, name, slug, url in zip(*rows.to_pydict().values(), strict=True)
    )
    return list(dict.fromkeys(each for each in found if each.name))
