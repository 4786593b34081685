"""Whether a posting's text makes the job remote, hybrid or on site."""

from functools import lru_cache

from appliedin.phrases import matcher
from appliedin.postings.screening.conditions.condition import Condition
from appliedin.postings.screening.conditions.sentences import quoted, sentences_about


@lru_cache(maxsize=8)
def workplaces_in(text: str) -> dict[str, Condition]:
    """The first sentence for each way of working. A posting may offer several, or contradict itself."""
    found: dict[str, Condition] = {}
    for sentence in sentences_about(text, "conditions.workplace_clues"):
        if (way := _way(sentence)) and way not in found:
            found[way] = Condition(kind="workplace", value=way, quote=quoted(sentence))
    return found


def _way(sentence: str) -> str | None:
    def says(name: str) -> bool:
        return bool(matcher(f"conditions.{name}").search(sentence))

    if says("not_of_this_job"):
        return None
    if says("remote_for_a_while"):
        # A month abroad each year is a perk of office jobs and of remote ones.
        return None
    if says("remote_some_days"):
        return "hybrid"
    if says("not_remote"):
        return "hybrid" if says("hybrid") else "on site"
    if says("remote"):
        return "remote"
    return "hybrid" if says("hybrid") else "on site" if says("on_site") else None
