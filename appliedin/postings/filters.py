"""The profile's filters. They cost nothing, keep whatever is unknown, and say why they refuse."""

from datetime import date

from appliedin.postings.posting import Posting
from appliedin.postings.screening.conditions.pay import PayRate, offers
from appliedin.postings.screening.titles import Titles
from appliedin.postings.screening.where import Where
from appliedin.postings.screening.words import BlockedWords, same_employer, saying, shown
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
        """The first filter that the posting fails, as a sentence with what it met."""
        return (
            self._employer(posting.company)
            or (self._any_title if "title" in posting.sought else self._titles).refusal(posting.title)
            or (self._anywhere if "place" in posting.sought else self._where).refusal(posting)
            or self._age(posting.posted)
            or self._pay(posting)
            or self._words.refusal(posting)
        )

    def _employer(self, company: str) -> str | None:
        for blocked in self._search.exclude_companies:
            if same_employer(blocked, company):
                return f"The employer {shown(company)} matches {shown(blocked)}, which you exclude."
        return None

    def _age(self, posted: date | None) -> str | None:
        limit = self._search.max_age_days
        if posted is None or limit is None or (age := (self._today - posted).days) <= limit:
            return None
        return f"It was posted on {posted}, {age} days ago, and your limit is {limit}."

    def _pay(self, posting: Posting) -> str | None:
        search = self._search
        if search.min_pay is None:
            return None
        floor = PayRate(search.min_pay, search.pay_currency, search.pay_per)
        comparable = [pay for pay in offers(posting) if pay.currency == floor.currency]
        best = max(comparable, key=lambda pay: pay.yearly, default=None)
        if best is None or best.yearly >= floor.yearly:
            return None
        return f"It pays at most {best}, under your floor of {floor}{saying(best.quote)}"
