"""The profile's filters. They cost nothing, keep whatever is unknown, and say why they refuse."""

from datetime import date

from appliedin.postings.posting import Posting
from appliedin.postings.screening.pay import pay_refusal
from appliedin.postings.screening.titles import Titles
from appliedin.postings.screening.where import Where
from appliedin.postings.screening.words import BlockedWords, same_employer, shown
from appliedin.profile.search import Search


class Screen:
    def __init__(self, search: Search, today: date) -> None:
        self._search = search
        self._today = today
        self._titles = Titles(search)
        # A search for other words or another place overrides the profile's standing lists.
        self._any_title = Titles(search.model_copy(update={"titles": []}))
        self._anywhere = Where(search.model_copy(update={"locations": []}))
        self._where = Where(search)
        self._words = BlockedWords(search.exclude_words)

    def refusal(self, posting: Posting) -> str | None:
        """The first filter that the posting fails: its key in the profile, and what it met."""
        return (
            self._employer(posting.company)
            or (self._any_title if "title" in posting.sought else self._titles).refusal(posting.title)
            or (self._anywhere if "place" in posting.sought else self._where).refusal(posting)
            or self._age(posting.posted)
            or pay_refusal(self._search, posting)
            or self._words.refusal(posting)
        )

    def _employer(self, company: str) -> str | None:
        for blocked in self._search.exclude_companies:
            if same_employer(blocked, company):
                return f"search.exclude_companies: the employer {shown(company)} matches {shown(blocked)}"
        return None

    def _age(self, posted: date | None) -> str | None:
        limit = self._search.max_age_days
        if posted is None or limit is None or (age := (self._today - posted).days) <= limit:
            return None
        return f"search.max_age_days: posted on {posted}, {age} days ago; the limit is {limit}"
