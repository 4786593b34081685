"""Tells a further page of the application from what a site shows once it has filed one.

Taking a survey for a further page would send the first page again after the next approval.
"""

from appliedin.browser.sending import wording
from appliedin.browser.sending.evidence import SubmitEvidence
from appliedin.browser.sending.wording import asserting, saying


def goes_on(evidence: SubmitEvidence) -> bool:
    """After "Submit", another form is as likely a job alert as a further page, so the page has to say so."""
    if (
        not evidence.other_page
        or evidence.after.busy
        or (evidence.same_form and (evidence.errors or evidence.faults))
    ):
        return False
    if not (evidence.risky or evidence.used_socket):
        return True
    news = evidence.news
    if asserting("arrived", news):
        return False
    if evidence.is_review and not asserting((*wording.CONFIRMS, "settled"), news):
        return True
    is_numbered = evidence.after.has_more or bool(saying("numbered", news))
    has_next = evidence.after.forward is not None and evidence.after.forward.role == "next"
    seems_over = saying("survey", news) or (asserting("settled", news) and not has_next)
    if seems_over and not (leads_to_submit(evidence) or is_numbered):
        return False
    continues = bool(saying(wording.CONTINUES, news))
    if evidence.is_review and continues:
        return True
    if evidence.pressed_submit:
        return (continues or evidence.before.has_more) and not asserting(wording.CONFIRMS, news)
    if asserting(wording.CONFIRMS, news):
        return leads_to_submit(evidence) or is_numbered or (continues and asks_more(evidence))
    is_thanked = asserting(wording.THANKS, news[:3])
    return continues or asks_more(evidence) or leads_to_submit(evidence) or not is_thanked


def asks_more(evidence: SubmitEvidence) -> bool:
    """A survey after the confirmation is optional; a page of the application is not."""
    return not evidence.after.fields or any(one.required for one in evidence.after.fields)


def leads_to_submit(evidence: SubmitEvidence) -> bool:
    forward = evidence.after.forward
    return forward is not None and bool(saying("applying", [forward.text]))
