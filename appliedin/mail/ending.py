"""Whether a message ends the application, weighed over the whole letter.

There is no end to the ways of saying no, but the letter around the no varies little: it looks back on a
review, regrets, speaks of other candidates and says goodbye. A letter that goes on has something to wait
for or to do. Each such sign counts once, so a refusal in unknown words is still found, and one sentence
that only sounds like a refusal is outweighed.
"""

from typing import NamedTuple

from appliedin.mail.claims import Clause
from appliedin.mail.letter import Letter
from appliedin.mail.sentences import MailSentence

REJECTION = 4  # The weight of a plain refusal with nothing for or against it.
WORTH_ASKING = 2

# What a regret or a negation can be about, other than the outcome.
_NOT_THE_OUTCOME = ("no_reply", "mishap", "undecided", "rearrange", "side_matter", "reader_decides")

_Signs = dict[str, tuple[int, MailSentence]]


class Ending(NamedTuple):
    weight: int
    evidence: str
    is_stated: bool  # A sentence says so outright.
    is_disputed: bool  # Something in the letter says that the application goes on.


def weigh_ending(letter: Letter) -> Ending:
    """For "Sadly it is thumbs down. Good luck in your search.": 2 + 2, and 1 as nothing goes on."""
    news, parting = _bad_news(letter), _parting(letter)
    against = [weight for weight, _ in _going_on(letter, news).values()]
    weight = sum(weight for weight, _ in (news | parting).values()) - sum(against)
    if "refusal" not in news:
        weight += not against  # It leaves nothing to wait for.
        if not _has_both_halves(news, parting) or letter.asks_the_reader:
            is_gloomy = news.keys() - {"reviewed"} or "farewell" in parting
            weight = min(weight, WORTH_ASKING if is_gloomy else 0)
    evidence = next((said.written for _, said in (news | parting).values()), "")
    return Ending(weight, evidence, "refusal" in news, max(against, default=0) >= REJECTION)


def _has_both_halves(news: _Signs, parting: _Signs) -> bool:
    """People regret all sorts of things, and confirmations wish you luck. Only together do they say no."""
    if news.keys() <= {"reviewed", "denial"}:
        return len(news) == 2
    return bool(parting.keys() - {"gratitude"} or news.keys() & {"verdict", "rival", "reviewed"})


def _bad_news(letter: Letter) -> _Signs:
    """The best evidence comes first."""
    # A negation that is a fact about the reader counts whatever its verb.
    denials = [
        each
        for each in letter.clauses
        if each.asserts("negation") and not each.has("optional", "third_person", *_NOT_THE_OUTCOME)
    ]
    personal = (each for each in denials if each.has("reader", "stage", "regret"))
    return _present(
        refusal=(REJECTION, letter.claims.get("refusal") or letter.claims.get("closure")),
        verdict=(1, next((each.sentence for each in denials if _is_verdict(each)), None)),
        bad_news=(2, letter.asserting("bad_news", _NOT_THE_OUTCOME)),
        rival=(2, letter.asserting("rival", ("undecided", "pending", "third_person"))),
        denial=(1, letter.claims.get("setback") or next((each.sentence for each in personal), None)),
        regret=(2, letter.asserting("regret", _NOT_THE_OUTCOME)),
        concession=(2, letter.saying("concession", ("condition", "everyone", *_NOT_THE_OUTCOME))),
        reviewed=(1, letter.asserting("reviewed", ("pending", "later"))),
    )


def _is_verdict(denial: Clause) -> bool:
    """As in "we do not think ..." or "we decided not to ... an offer"."""
    is_decided = denial.negates("stage") and denial.has("decision", "regret", "reviewed")
    return is_decided or denial.has("judgement")


def _parting(letter: Letter) -> _Signs:
    farewell = letter.asserting("farewell")
    return _present(
        farewell=(2, farewell),
        well_wishing=(1, None if farewell else letter.asserting("well_wishing")),
        other_jobs=(1, letter.asserting("other_jobs")),
        consolation=(1, letter.asserting("consolation", _NOT_THE_OUTCOME)),
        competition=(1, letter.asserting("competition", ("pending", *_NOT_THE_OUTCOME))),
        gratitude=(1, letter.asserting("gratitude")),
    )


def _going_on(letter: Letter, news: _Signs) -> _Signs:
    is_stated = "refusal" in news
    receipt = None if is_stated or "reviewed" in news else letter.claims.get("receipt")
    # "We will be in touch about other roles" leaves nothing to wait for. Nor does "if that changes we
    # will let you know", unless it answers a new application.
    pending = (letter.saying if receipt else letter.asserting)("pending", ("other_jobs",))
    return _present(
        retraction=(12, letter.asserting("retraction")),
        offer=(10, letter.claiming_in_body("offer")),
        still_open=(8, letter.asserting("still_open", ("other_jobs",))),
        invitation=(5, letter.claiming_in_body("interview", "assessment")),
        pending=(3 if is_stated else 5, pending or letter.saying("status_update", ("other_jobs",))),
        rearrange=(4, letter.asserting("rearrange")),
        request=(2, letter.claiming_in_body("action")),
        receipt=(2, receipt if letter.asserting("received") else None),
    )


def _present(**signs: tuple[int, MailSentence | None]) -> _Signs:
    return {name: (weight, said) for name, (weight, said) in signs.items() if said}
