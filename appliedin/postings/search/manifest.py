"""The manifest of the ats-scrapers index: which files it has, and which of them a search needs."""

import hashlib
import posixpath
from typing import NamedTuple
from urllib.parse import urlsplit

from pydantic import BaseModel, ValidationError

from appliedin.places.locate import mentions
from appliedin.postings.failures import FetchError
from appliedin.postings.urls import hostname, web_url

# The index has a slice for each source. These sources list jobs in some countries only.
_NATIONAL_SLICES = {
    "arbetsformedlingen": "Sweden",
    "beisen": "China",
    "beisen_legacy": "China",
    "bundesagentur": "Germany; Austria",
    "eures": "Europe; Cyprus",
    "gupy": "Brazil",
    "herp": "Japan",
    "hrmos": "Japan",
    "infojobs_es": "Spain",
    "jobbankca": "Canada",
    "jobs_cz": "Czechia",
    "jobsch": "Switzerland; Liechtenstein",
    "moka": "China",
    "programathor": "Brazil",
    "seek": "Oceania; Asia",
    "usajobs": "United States",
    "wanted": "Asia",
}


class ManifestEntry(BaseModel):
    parquet: str | None = None
    csv: str | None = None
    rows: int = 0
    size_bytes: int = 0  # Of the CSV, as is `sha256`.
    sha256: str | None = None
    parquet_sha256: str | None = None


class IndexFile(NamedTuple):
    name: str
    url: str
    version: str  # Changes when the file does. Its address stays the same.


class Manifest(BaseModel):
    url: str = ""
    generated_at: str = ""
    all: ManifestEntry = ManifestEntry()
    by_ats: dict[str, ManifestEntry] = {}
    companies: ManifestEntry | None = None

    def job_files(self, countries: set[str]) -> list[IndexFile]:
        """The slices that can have jobs in these countries, or the one file where slices would miss some."""
        slices = {name: entry for name, entry in self.by_ats.items() if entry.parquet}
        is_covered = sum(entry.rows for entry in slices.values()) >= self.all.rows
        if self.all.parquet and not (slices and is_covered):
            return [self._file("all", self.all)]
        return [self._file(name, entry) for name, entry in slices.items() if _serves(name, countries)]

    def directory(self) -> IndexFile | None:
        entry = self.companies
        return self._file("companies", entry) if entry and (entry.parquet or entry.csv) else None

    def _file(self, name: str, entry: ManifestEntry) -> IndexFile:
        address = entry.parquet or entry.csv or ""
        # An address that is not a URL is a key in the store, which repeats the manifest's own folder.
        folder = posixpath.dirname(urlsplit(self.url).path).lstrip("/")
        url = web_url(address.removeprefix(f"{folder}/") if folder else address, self.url)
        content = entry.parquet_sha256 or entry.sha256 or self.generated_at
        return IndexFile(name, url or address, short_hash(f"{url} {content} {entry.rows} {entry.size_bytes}"))


def read_manifest(body: bytes, url: str) -> Manifest:
    try:
        manifest = Manifest.model_validate_json(body).model_copy(update={"url": url})
    except ValidationError:
        manifest = Manifest()
    if not manifest.job_files(set()):
        raise FetchError(
            f"The manifest at {hostname(url)} names no Parquet file of jobs: it is cut short, or its format "
            "has changed. Try again later, or upgrade AppliedIn."
        )
    return manifest


def short_hash(text: str) -> str:
    """A safe file name for text that a server chose."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _serves(name: str, countries: set[str]) -> bool:
    if not countries or name not in _NATIONAL_SLICES:
        return True
    return any(
        place.country in countries for area in mentions(_NATIONAL_SLICES[name]) for place in area.readings
    )
