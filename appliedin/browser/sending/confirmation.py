"""The evidence that an application was filed, once its request has had a reply with no error."""

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.roles import Role
from appliedin.browser.sending import replies, wording
from appliedin.browser.sending.evidence import SubmitEvidence
from appliedin.browser.sending.page_after_submit import asks_more, leads_to_submit
from appliedin.browser.sending.verdict import AT_ONCE, BRIEFLY, SubmitVerdict
from appliedin.browser.sending.wording import asserting, objecting, saying, stating, taking_back

_TOP = 8  # Lines. A page gives its verdict near the top of what is new.
_BRIEF = 40  # Characters: room for thanks and a name, and none for a reason.


def network_doubt(evidence: SubmitEvidence, submit: Exchange) -> str:
    """Why the good reply may not be the application's, whatever the page says."""
    endpoint = submit.request.endpoint
    carriers = [one for one in evidence.exchanges if one.role >= Role.LIKELY]
    last_of_each = {one.request.endpoint: one for one in carriers}
    if any(replies.objects(one) for one in last_of_each.values() if one.done):
        return "one of its requests failed"
    for held in (one for one in evidence.held_back if one.request.kind != "Document"):
        is_double = held.request.endpoint == endpoint and not submit.is_empty_check
        if not is_double and held.role >= submit.role:
            return "a second request that could have filed it was held back"
    return "the site's reply says that it is not complete" if replies.is_provisional(submit) else ""


def condition(news: list[str]) -> str:
    """What the page wants done before the application counts."""
    if asserting("arrived", news) and not saying("follow", news):
        news = [wording.without("receipt", line) for line in news]
    return saying(wording.WITHHELD, news)


def looks_filed(evidence: SubmitEvidence) -> bool:
    """By structure alone: the form has gone or was emptied, and nothing is marked as wrong."""
    after = evidence.after
    is_left = evidence.was_emptied if evidence.same_form else not evidence.awaits_sending
    is_last = evidence.pressed_submit or after.forward is None
    is_marked = evidence.faults or evidence.failures or evidence.moved_to("error_address")
    return is_left and is_last and not is_marked and not after.busy and after.state in ("none", "form")


def confirmation(evidence: SubmitEvidence, submit: Exchange) -> SubmitVerdict | None:
    news = evidence.news
    if evidence.moved_to("error_address") or evidence.moved_to("pending_address"):
        return None
    if stating("not_sent", news) or evidence.is_sent_back:
        return None
    arrived = asserting("arrived", news)
    if arrived and not taking_back(arrived, [arrived], "contrast"):
        return _in_words(evidence, arrived, has_arrived=True)
    if stating("closed", news) or evidence.after.state == "closed":
        return None
    if thanks := asserting(wording.CONFIRMS, news):
        is_doubtful = _is_courtesy(evidence, submit, thanks) or _is_taken_back(evidence, submit, thanks)
        return None if is_doubtful else _in_words(evidence, thanks, has_arrived=False)
    sign = _by_structure(evidence, submit)
    return SubmitVerdict("applied", sign, BRIEFLY, needs_reading=True) if sign else None


def _in_words(evidence: SubmitEvidence, words: str, has_arrived: bool) -> SubmitVerdict | None:
    if objecting("trouble", _other_errors(evidence, words)):
        return None
    is_over = has_arrived or evidence.pressed_submit or saying("survey", evidence.news)
    continues = saying(wording.CONTINUES, evidence.news)
    may_go_on = (continues or not evidence.pressed_submit) if asks_more(evidence) else not is_over
    if (evidence.other_page and may_go_on) or (evidence.awaits_sending and not has_arrived):
        return None
    # After "Continue" the next questions may be a moment behind the thanks.
    stands = AT_ONCE if evidence.pressed_submit else BRIEFLY
    return SubmitVerdict(
        "applied", asserting(wording.CONFIRMS, evidence.news), stands, needs_reading=not has_arrived
    )


def _other_errors(evidence: SubmitEvidence, words: str) -> list[str]:
    return [error for error in evidence.errors if words not in error and error not in words]


def _is_courtesy(evidence: SubmitEvidence, submit: Exchange, thanks: str) -> bool:
    """Sites thank people for applying on the very page that turns the form down."""
    news, errors = evidence.news, _other_errors(evidence, thanks)
    is_reloaded = evidence.same_form and submit.request.kind == "Document"
    if (is_reloaded and errors) or (evidence.failures and not evidence.was_emptied):
        return True
    beside = news if evidence.same_form else [*news[: news.index(thanks) + 1], *errors]
    complaints = [line for line in beside if not saying("mail_advice", [line])]
    if evidence.same_form and not is_reloaded:
        complaints = [line for line in complaints if line == thanks or replies.quotes(submit, line)]
    return bool(objecting((*wording.REFUSES, "trouble"), complaints))


def _is_taken_back(evidence: SubmitEvidence, submit: Exchange, thanks: str) -> bool:
    """A "but" or a "not" next to the thanks. Where the structure says yes, it takes a plain regret."""
    place = evidence.news.index(thanks)
    near = evidence.news[max(place - 1, 0) : place + 4]
    if replies.affirms(submit) or _is_shown_as_success(evidence):
        is_regretted = objecting("regrets", near) and not replies.affirms(submit)
        return bool(is_regretted or taking_back(thanks, [thanks], "contrast"))
    return bool(taking_back(thanks, near) or objecting(("regrets", "trouble"), near))


def _is_shown_as_success(evidence: SubmitEvidence) -> bool:
    return bool(evidence.successes) or evidence.moved_to("thanks_address")


def _by_structure(evidence: SubmitEvidence, submit: Exchange) -> str:
    """For wording that we do not know: nothing is amiss, and something other than thanks says yes."""
    after, affirms = evidence.after, replies.affirms(submit)
    top = list(dict.fromkeys([*evidence.successes, *evidence.news[:_TOP]]))
    if after.busy or after.state not in ("none", "form") or evidence.awaits_sending or evidence.failures:
        return ""
    if _is_amiss(evidence, submit, top):
        return ""
    settled, thanks = asserting("settled", top), asserting(wording.THANKS, top)
    if evidence.same_form:
        return _beside_the_form(evidence, submit, thanks, settled)
    if not top or (after.forward and not evidence.pressed_submit) or (thanks and leads_to_submit(evidence)):
        return ""
    if _is_shown_as_success(evidence) or (affirms and evidence.pressed_submit):
        return thanks or top[0]
    room = _BRIEF * (2 if replies.redirects(submit) else 1)
    is_promised = asserting("promise", top) or saying("shortlisting", top)
    is_backed = affirms or replies.is_data(submit) or evidence.length <= room or is_promised
    return thanks if is_backed else settled


def _is_amiss(evidence: SubmitEvidence, submit: Exchange, top: list[str]) -> bool:
    affirms, thanks = (
        replies.affirms(submit),
        saying(wording.THANKS, [one for one in top if one in evidence.news]),
    )
    if objecting(("trouble", *wording.REFUSES), top) or (
        objecting("regrets", top) and not (affirms and thanks)
    ):
        return True
    if not thanks:
        return bool(saying("working", top) or (not affirms and objecting("negation", top[:3])))
    is_settled = asserting("settled", top) or saying("shortlisting", top)
    is_backed = affirms or is_settled or evidence.length <= 2 * _BRIEF
    return _is_taken_back(evidence, submit, thanks) or bool(saying("interest", top) and not is_backed)


def _beside_the_form(evidence: SubmitEvidence, submit: Exchange, thanks: str, settled: str) -> str:
    if not evidence.pressed_submit or submit.role < Role.LIKELY:
        return ""
    affirms, is_emptied = replies.affirms(submit), evidence.was_emptied
    is_cleared = is_emptied and submit.request.kind != "Document"
    if affirms and is_cleared and not evidence.faults:
        return thanks or evidence.quote or "The site's reply said yes, and the page emptied the form."
    is_backed = affirms or is_cleared or (is_emptied and replies.redirects(submit))
    is_shown = _is_shown_as_success(evidence) and (affirms or is_emptied)
    return (thanks if is_backed else settled) or (evidence.quote if is_shown else "")
