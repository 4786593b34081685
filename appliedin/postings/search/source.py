"""What every source of search results gives back."""

from dataclasses import dataclass, field

from appliedin.postings.posting import Posting


@dataclass
class SourceResult:
    postings: list[Posting] = field(default_factory=list)
    problem: str = ""  # It may have postings too: from an older copy, or from the pages before the failure.
    searched: bool = False
    has_more: bool = False  # The limit left matches out.
