"""The evidence that an application was not filed: a wall, a closed posting, or a form that came back."""

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.sending import diagnostics, replies, wording
from appliedin.browser.sending.error_summary import field_named
from appliedin.browser.sending.evidence import SubmitEvidence
from appliedin.browser.sending.verdict import A_WHILE, AT_ONCE, BRIEFLY, SubmitVerdict
from appliedin.browser.sending.wording import asserting, objecting, saying, stating

_BARE_PAGE = 200  # Characters: room for a complaint and a way back.


def refusal(evidence: SubmitEvidence) -> SubmitVerdict | None:
    submit = evidence.submit
    said = replies.complaint(submit) if submit else ""
    if found := _closed(evidence, said) or _wall(evidence, said):
        return found
    # "Blocked" invites a second try, so it is not said where the site may have kept the first.
    is_taken = submit is not None and submit.accepted and not said
    if is_taken and (asserting(("arrived", "settled"), evidence.news) or evidence.successes):
        return None
    words = (
        _by_structure(evidence, said)
        or stating("not_sent", [*evidence.news, said])
        or _in_words(evidence, said)
    )
    # With nothing sent yet, the page may still be fetching a token.
    return SubmitVerdict("blocked", words, BRIEFLY if submit else A_WHILE / 3) if words else None


def faults_of(evidence: SubmitEvidence) -> dict[str, str]:
    """Every field that the page marks, that an error names, or that the reply lists by its name."""
    listed = replies.field_errors(evidence.submit) if evidence.submit else {}
    fields = evidence.after.fields or evidence.before.fields
    faults: dict[str, str] = {}
    placed = [one.message for one in evidence.faults if one.message]
    for error in evidence.errors:
        if not any(message in error for message in placed) and (about := field_named(error, fields)):
            faults[about.id] = f"{faults.get(about.id, '')} {error}".strip()
    for one in fields:
        named = (
            error.removeprefix(f"{one.label}: ")
            for error in evidence.errors
            if error.startswith(f"{one.label}: ")
        )
        if words := listed.get(one.name) or next(named, ""):
            faults[one.id] = words
    return faults | {one.id: one.message or faults.get(one.id, "") for one in evidence.faults if one.id}


def _closed(evidence: SubmitEvidence, said: str) -> SubmitVerdict | None:
    """It takes words about the job, or a 410. "Page expired" and "Not found" say nothing of the job."""
    submit, after = evidence.submit, evidence.after
    if asserting("arrived", evidence.news) or (submit and replies.redirects(submit)):
        return None
    if words := stating("closed", [*evidence.news, said]):
        return SubmitVerdict("closed", words, BRIEFLY)
    is_gone = submit and submit.reply and submit.reply.status == 410 and after.state == "closed"
    return SubmitVerdict("closed", after.notice, BRIEFLY) if is_gone else None


def _wall(evidence: SubmitEvidence, said: str) -> SubmitVerdict | None:
    before, after, submit = evidence.before, evidence.after, evidence.submit
    # A page that follows an accepted request may show a wall for reasons of its own.
    is_plain = submit is None or not submit.accepted or not evidence.pressed_submit
    lines = _without_mail_advice([*evidence.errors, *evidence.news, said])
    if after.state == "code" and (before.state != "code" or evidence.errors or said):
        again = said if before.state == "code" else ""
        words = " ".join(evidence.errors) or again or after.notice or "The site asks for an emailed code."
        return SubmitVerdict("blocked", words, AT_ONCE if is_plain else BRIEFLY, "code")
    if submit and submit.accepted and not said and asserting("arrived", evidence.news):
        return None
    if words := saying("spam", lines) or (said if submit and replies.calls_it_spam(submit) else ""):
        return SubmitVerdict("blocked", words, BRIEFLY, "refused")
    is_challenged = (after.state == "captcha" or after.captcha) and is_plain and not before.captcha
    if words := saying("captcha", lines) or ("The site shows a CAPTCHA." if is_challenged else ""):
        return SubmitVerdict("blocked", words, BRIEFLY, "captcha")
    if after.state == "login" and (is_plain or saying("sign_in", lines)):
        return SubmitVerdict("blocked", after.notice, BRIEFLY, "login")
    return None


def _by_structure(evidence: SubmitEvidence, said: str) -> str:
    """A no in any language: the form is still there, and the page or the reply marks what is wrong."""
    submit = evidence.submit
    marked = [f"{one.label}: {one.message}".rstrip(": ") for one in evidence.faults]
    words = " ".join(evidence.errors or evidence.failures or marked) or said
    if not evidence.same_form:
        return ""
    if submit is None or not submit.accepted:
        return words if marked and not (submit and submit.reply and submit.reply.status in (408, 409)) else ""
    if said:
        # An error with no field to it may be the server's own, after it had stored the application.
        is_flat_no = replies.says_no(submit) and not saying("trouble", [said, *evidence.news])
        is_thanked = asserting(wording.THANKS, evidence.news) and evidence.was_emptied
        return words if marked or replies.field_errors(submit) or (is_flat_no and not is_thanked) else ""
    if submit.request.kind != "Document":
        # Emptying a form sets off its own "required" messages. Marks on answers still there are a no.
        said_at_fields = [one.message for one in evidence.faults if one.message]
        is_about_answers = evidence.kept_answers and not saying(wording.THANKS, said_at_fields)
        return words if any(is_about_answers or replies.quotes(submit, one) for one in said_at_fields) else ""
    if evidence.is_sent_back:
        return words
    return words if marked and not saying((*wording.THANKS, *wording.CONFIRMS), evidence.news) else ""


def _in_words(evidence: SubmitEvidence, said: str) -> str:
    submit = evidence.submit
    shown = evidence.news if evidence.same_form or not evidence.after.fields else []
    complaints = _without_mail_advice([*evidence.errors, said, *shown])
    words = objecting(wording.REFUSES, complaints) or _correction(evidence, complaints)
    if words and (not submit or not submit.accepted or said or _came_from_server(words, evidence, submit)):
        return " ".join(evidence.errors) if words in evidence.errors else words
    return ""


def _without_mail_advice(lines: list[str]) -> list[str]:
    return [line for line in lines if not saying("mail_advice", [line])]


def _is_to_correct(evidence: SubmitEvidence) -> bool:
    """The form is on show again, or the page says to go back and put it right."""
    return evidence.same_form or bool(asserting("go_back", evidence.news))


def _correction(evidence: SubmitEvidence, lines: list[str]) -> str:
    """A complaint in everyday words, or in any words under a question of a form that was sent back."""
    if evidence.submit is None or not _is_to_correct(evidence):
        return ""
    if asserting((*wording.THANKS, *wording.CONFIRMS), evidence.news):
        return ""
    is_new_page = evidence.submit.request.kind == "Document"
    labels = tuple(f"{one.label}: " for one in evidence.after.fields if is_new_page)
    under_a_question = (error for error in evidence.errors if error.startswith(labels))
    return objecting("corrects", lines) or next(under_a_question, "")


def _came_from_server(words: str, evidence: SubmitEvidence, submit: Exchange) -> bool:
    """A script that empties the form after a success sets off its own "required" messages."""
    if submit.request.kind == "Document":
        return (
            _is_to_correct(evidence) or words in evidence.errors or _is_whole_reply(words, evidence, submit)
        )
    if submit.reply and not submit.reply.body_seen:
        return evidence.same_form and evidence.kept_answers and words in evidence.errors
    return replies.quotes(submit, words)


def _is_whole_reply(words: str, evidence: SubmitEvidence, submit: Exchange) -> bool:
    """The reply, or its error page, opens with the complaint and says little else: "Invalid email"."""
    news = evidence.news
    is_elsewhere = replies.redirects(submit) and not evidence.moved_to("error_address")
    if is_elsewhere or words not in news[:2] or evidence.length > _BARE_PAGE:
        return False
    is_thanked = saying("thanks", news) and not saying("interest", news)
    may_be_filed = is_thanked or asserting((*wording.CONFIRMS, "settled", "promise"), news)
    return not may_be_filed and not any(map(diagnostics.reports_lost_step, news))
