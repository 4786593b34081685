"""Whether a posting's text makes the job remote, hybrid or on site."""

from functools import lru_cache

from appliedin.postings.screening.conditions.condition import Condition
from appliedin.postings.screening.conditions.sentences import quoted, says, sentences_about


@lru_cache(maxsize=8)
def workplaces_in(text: str) -> dict[str, Condition]:
    """The first sentence for each way of working. A posting may offer several, or contradict itself."""
    found: dict[str, Condition] = {}
    for sentence in sentences_about(text, "conditions.workplace_clues"):
        if (way := _way(sentence)) and way not in found and not says(sentence, "not_of_this_job"):
            found[way] = Condition(kind="workplace", value=way, quote=quoted(sentence))
    return found


def _way(sentence: str) -> str | None:
    if says(sentence, "remote_for_a_while"):
        # A month abroad each year is a perk of office jobs and of remote ones.
        return None
    if says(sentence, "remote_some_days"):
        return "hybrid"
    if says(sentence, "not_remote"):
        is_partly = says(sentence, "hybrid") or says(sentence, "some_days")
        return "hybrid" if is_partly else "on site"
    if says(sentence, "remote"):
        return "remote"
    return "hybrid" if says(sentence, "hybrid") else _office_work(sentence)


def _office_work(sentence: str) -> str | None:
    """The office, with how often or with a demand. A visit now and then, or by choice, is neither."""
    if not says(sentence, "office") or any(says(sentence, name) for name in ("visit", "negation", "waived")):
        return None
    if says(sentence, "some_days"):
        return "hybrid"
    return "on site" if says(sentence, "on_site") or says(sentence, "demand") else None
