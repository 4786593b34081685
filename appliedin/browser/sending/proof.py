"""Judges a press. Filed and not filed both need evidence; whatever is left is uncertain."""

from dataclasses import dataclass
from typing import Literal

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.roles import Role
from appliedin.browser.results import Wall
from appliedin.browser.sending import replies, wording
from appliedin.browser.sending.evidence import SubmitEvidence
from appliedin.browser.sending.page_after_submit import asks_more, goes_on, leads_to_submit
from appliedin.browser.sending.wording import asserting, objecting, saying

# How long a verdict must stand before it is taken, in units of patience.
AT_ONCE, BRIEFLY, A_WHILE, FULLY = 0.0, 1 / 60, 1 / 5, 1.0
NO_REPLY = "The application left, and the connection dropped or timed out before any reply."
_AMBIGUOUS_REFUSALS = (408, 409, 499)  # A time-out, or a conflict with something that was filed.


@dataclass(frozen=True)
class SubmitVerdict:
    kind: Literal["applied", "further", "blocked", "closed", "uncertain"]
    detail: str
    stands: float = AT_ONCE
    wall: Wall | None = None
    is_question: bool = False  # The page wants a yes before it sends.


def judge(evidence: SubmitEvidence) -> SubmitVerdict:
    submit = evidence.submit
    if evidence.altered and not (submit and submit.role >= Role.LIKELY):
        return _after_alteration(evidence)
    if submit is None:
        return _without_submit(evidence)
    if submit.reply is None:
        return SubmitVerdict("uncertain", NO_REPLY, AT_ONCE if submit.done else FULLY)
    if submit.reply.status >= 500:
        return SubmitVerdict("uncertain", f"The site answered with error {submit.reply.status}.", BRIEFLY)
    if not submit.accepted or replies.complaint(submit) or replies.lacks_success_mark(submit):
        return _after_objection(evidence, submit, submit.reply.status)
    return _after_acceptance(evidence, submit)


def _after_alteration(evidence: SubmitEvidence) -> SubmitVerdict:
    said = f'The page changed your answer to "{evidence.altered}" as it was sending, so that was stopped.'
    is_open = evidence.submit or evidence.used_socket or any(one.is_whole for one in evidence.exchanges)
    return SubmitVerdict("uncertain" if is_open else "blocked", said, A_WHILE / 2)


def _without_submit(evidence: SubmitEvidence) -> SubmitVerdict:
    if goes_on(evidence):
        return SubmitVerdict("further", "A further page opened.")
    if thanks := asserting(wording.CONFIRMS, evidence.news):
        return SubmitVerdict(
            "uncertain", f'The page says "{thanks}", but no request was seen to carry it.', A_WHILE
        )
    refusal = _refusal(evidence, "")
    # Beside a page's own complaint, a write that holds no answer and was accepted is only its bookkeeping.
    doubts = [one for one in evidence.risky if one.is_whole or not one.accepted or not refusal]
    if doubts or (evidence.used_socket and not refusal):
        return _unproven(evidence)
    if refusal:
        return refusal
    if question := saying(wording.DOUBLE_CHECK, evidence.news):
        return SubmitVerdict("blocked", question, BRIEFLY, is_question=True)
    if evidence.same_form and not (evidence.exchanges and evidence.saved_answers):
        said = " ".join(evidence.errors or evidence.after.errors) or "Pressing the button sent nothing."
        return SubmitVerdict("blocked", said, A_WHILE if evidence.errors else FULLY / 2)
    return _unproven(evidence)


def _after_objection(evidence: SubmitEvidence, submit: Exchange, status: int) -> SubmitVerdict:
    said = replies.complaint(submit)
    rivals = [
        one for one in evidence.exchanges if one is not submit and one.role >= Role.LIKELY and one.accepted
    ]
    if rivals or asserting(wording.CONFIRMS, evidence.news):
        return SubmitVerdict("uncertain", f"The site both accepted and objected: {said or status}.", A_WHILE)
    if refusal := _refusal(evidence, said):
        return refusal
    words = " ".join(evidence.errors) or said or " ".join(evidence.news[:3])
    if status >= 400 and status not in _AMBIGUOUS_REFUSALS and words:
        wall: Wall | None = "login" if status == 401 else "refused" if status in (403, 429) else None
        return SubmitVerdict("blocked", words, A_WHILE / 2, wall)
    return SubmitVerdict(
        "uncertain", f"The site answered {status} without confirming. {words}".strip(), A_WHILE
    )


def _after_acceptance(evidence: SubmitEvidence, submit: Exchange) -> SubmitVerdict:
    if goes_on(evidence):
        return SubmitVerdict("further", "A further page opened.")
    confirmation = asserting(wording.CONFIRMS, evidence.news)
    unfinished = _condition(evidence.news)
    if confirmation and not unfinished:
        return _confirmed(evidence, submit, confirmation)
    if not replies.affirms(submit) and (refusal := _refusal(evidence, "")):
        return refusal
    if not unfinished and (sign := _sign_of_success(evidence, submit)):
        return SubmitVerdict("applied", sign, BRIEFLY)
    return _unproven(evidence)


def _condition(news: list[str]) -> str:
    """What the page wants done before the application counts."""
    if asserting(wording.ARRIVED, news) and not saying(wording.FOLLOW, news):
        news = [wording.RECEIPT.sub("", line) for line in news]
    return saying(wording.WITHHELD, news)


def _confirmed(evidence: SubmitEvidence, submit: Exchange, words: str) -> SubmitVerdict:
    others = [error for error in evidence.errors if words not in error and error not in words]
    if objecting(wording.TROUBLE, others):
        return _unproven(evidence)
    has_arrived = bool(asserting(wording.ARRIVED, evidence.news))
    if not has_arrived and (
        evidence.after.state == "closed" or _is_courtesy(evidence, submit, words, others)
    ):
        return _refusal(evidence, "") or _unproven(evidence)
    continues = saying(wording.CONTINUES, evidence.news)
    is_over = has_arrived or evidence.pressed_submit or saying(wording.SURVEY, evidence.news)
    may_go_on = (continues or not evidence.pressed_submit) if asks_more(evidence) else not is_over
    if (evidence.other_page and may_go_on) or (evidence.awaits_sending and not has_arrived):
        return _unproven(evidence)
    # After "Continue" the next questions may be a moment behind the thanks.
    return SubmitVerdict("applied", words, AT_ONCE if evidence.pressed_submit else BRIEFLY)


def _is_courtesy(evidence: SubmitEvidence, submit: Exchange, thanks: str, errors: list[str]) -> bool:
    """Sites thank people for applying on the very page that turns the form down."""
    news = evidence.news
    is_sent_back = evidence.same_form and submit.request.kind == "Document"
    beside = news if evidence.same_form else [*news[: news.index(thanks) + 1], *errors]
    complaints = [line for line in beside if not wording.MAIL_ADVICE.search(line)]
    if evidence.same_form and not is_sent_back:
        complaints = [line for line in complaints if line == thanks or replies.quotes(submit, line)]
    elif is_sent_back and errors:
        return True
    troubles = [line for line in complaints if objecting(wording.TROUBLE, [line])]
    return bool(objecting(wording.REFUSES, complaints) or asserting(wording.TROUBLE, troubles))


def _sign_of_success(evidence: SubmitEvidence, submit: Exchange) -> str:
    """For wording that we do not know: nothing is amiss, and something else says yes."""
    after, news = evidence.after, evidence.news
    if after.busy or after.state not in ("none", "form") or not news or evidence.awaits_sending:
        return ""
    if objecting(wording.TROUBLE, news) or objecting(wording.REFUSES, news[:8]):
        return ""
    if objecting(wording.REGRETS, news[:8]) and not replies.affirms(submit):
        return ""
    if evidence.same_form:
        is_cleared = evidence.was_emptied and submit.request.kind != "Document"
        words = wording.THANKS if replies.affirms(submit) or is_cleared else wording.SETTLED
        return asserting(words, news[:8]) if evidence.pressed_submit and submit.role >= Role.LIKELY else ""
    if after.forward and not evidence.pressed_submit:
        return ""
    if thanks := asserting(wording.THANKS, news[:8]):
        return "" if leads_to_submit(evidence) else thanks
    is_at_thanks = saying(wording.THANKS_ADDRESS, evidence.addresses)
    moved_to_thanks = is_at_thanks and not wording.THANKS_ADDRESS.search(evidence.before.url)
    return news[0] if moved_to_thanks or (evidence.pressed_submit and replies.affirms(submit)) else ""


def _refusal(evidence: SubmitEvidence, said: str) -> SubmitVerdict | None:
    """The site's no, in so many words."""
    after, submit = evidence.after, evidence.submit
    # A page that follows an accepted request may show a wall for reasons of its own.
    is_plain = submit is None or not submit.accepted or not evidence.pressed_submit
    lines = [
        line for line in (*evidence.errors, *evidence.news, said) if not wording.MAIL_ADVICE.search(line)
    ]
    if after.state == "code" and (evidence.before.state != "code" or evidence.errors or said):
        again = said if evidence.before.state == "code" else ""
        words = " ".join(evidence.errors) or again or after.notice or "The site asks for an emailed code."
        return SubmitVerdict("blocked", words, AT_ONCE if is_plain else BRIEFLY, "code")
    if after.state == "closed" and is_plain and not (submit and submit.accepted):
        return SubmitVerdict("closed", after.notice, BRIEFLY)
    if words := saying(wording.SPAM, lines):
        return SubmitVerdict("blocked", words, BRIEFLY, "refused")
    challenged = (after.state == "captcha" or after.captcha) and is_plain and not evidence.before.captcha
    if words := saying(wording.CAPTCHA, lines) or ("The site shows a CAPTCHA." if challenged else ""):
        return SubmitVerdict("blocked", words, BRIEFLY, "captcha")
    if after.state == "login" and (is_plain or saying(wording.SIGN_IN, lines)):
        return SubmitVerdict("blocked", after.notice, BRIEFLY, "login")
    # "Blocked" invites a second try, so it is not said where the site may have kept the first.
    is_taken = submit is not None and submit.accepted and not said
    if is_taken and (asserting(wording.ARRIVED, evidence.news) or asserting(wording.SETTLED, evidence.news)):
        return None
    complaints = [*evidence.errors, said, *(evidence.news if evidence.same_form or not after.fields else [])]
    complaints = [line for line in complaints if not wording.MAIL_ADVICE.search(line)]
    words = objecting(wording.REFUSES, complaints) or _correction(evidence, complaints)
    if words and (not submit or not submit.accepted or said or _came_from_server(words, evidence, submit)):
        return SubmitVerdict(
            "blocked", " ".join(evidence.errors) if words in evidence.errors else words, BRIEFLY
        )
    return None


def _is_to_correct(evidence: SubmitEvidence) -> bool:
    """The form is on show again, or the page says to go back and put it right."""
    return evidence.same_form or bool(asserting(wording.GO_BACK, evidence.news))


def _correction(evidence: SubmitEvidence, lines: list[str]) -> str:
    """A complaint in everyday words, or in any words under a question of a form that was sent back."""
    if evidence.submit is None or not _is_to_correct(evidence):
        return ""
    if asserting(wording.THANKS, evidence.news) or asserting(wording.CONFIRMS, evidence.news):
        return ""
    is_new_page = evidence.submit.request.kind == "Document"
    labels = tuple(f"{one.label}: " for one in evidence.after.fields if is_new_page)
    under_a_question = (error for error in evidence.errors if error.startswith(labels))
    return objecting(wording.CORRECTS, lines) or next(under_a_question, "")


def _came_from_server(words: str, evidence: SubmitEvidence, submit: Exchange) -> bool:
    """A script that empties the form after a success sets off its own "required" messages."""
    if submit.request.kind == "Document":
        return _is_to_correct(evidence) or words in evidence.errors
    return replies.quotes(submit, words)


def _unproven(evidence: SubmitEvidence) -> SubmitVerdict:
    said = " ".join(evidence.errors or evidence.news[:3])[: replies.MAX_WORDS]
    shown = f'The page then said: "{said}"' if said else "The page did not change."
    is_pending = not all(one.done for one in evidence.exchanges)
    is_working = evidence.after.busy or is_pending or saying(wording.WORKING, evidence.news)
    detail = f"The application may have left, but nothing confirms it. {shown}"
    return SubmitVerdict("uncertain", detail, FULLY if is_working else A_WHILE)
