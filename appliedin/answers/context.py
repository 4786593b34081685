"""Everything that an answer may rest on."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from pathlib import Path

from appliedin.answers.kept import Kept
from appliedin.places.locate import countries_of
from appliedin.postings.posting import Posting
from appliedin.profile.schema import Profile
from appliedin.resume.schema import Resume


@dataclass(frozen=True)
class Context:
    profile: Profile
    resume: Resume
    posting: Posting
    kept: list[Kept]
    job_id: str
    today: date
    model_folder: Path | None = None  # Where the optional embedding model would be.

    @cached_property
    def countries(self) -> tuple[str, ...]:
        """Where the job certainly is. Empty when the posting does not say."""
        return _countries(self.posting.location)


@lru_cache(maxsize=2048)
def _countries(location: str) -> tuple[str, ...]:
    return tuple(sorted(countries_of(location))) if location else ()
