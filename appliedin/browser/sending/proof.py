"""Judges a press, as a pure function of its evidence. Both filed and not filed need proof.

Structure comes first: the reply's status and JSON, whether the form came back or was emptied, the fields
that the page marks, and the address. Words confirm only beside a good reply, since refusals thank people too.
"""

from dataclasses import replace

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.roles import Role
from appliedin.browser.network.systems import is_filed_address, is_pending_address
from appliedin.browser.results import Wall
from appliedin.browser.sending import replies, wording
from appliedin.browser.sending.confirmation import condition, confirmation, looks_filed, network_doubt
from appliedin.browser.sending.contradiction import contradiction
from appliedin.browser.sending.evidence import SubmitEvidence
from appliedin.browser.sending.page_after_submit import goes_on
from appliedin.browser.sending.refusal import faults_of, refusal
from appliedin.browser.sending.verdict import A_WHILE, AT_ONCE, BRIEFLY, FULLY, SubmitVerdict
from appliedin.browser.sending.wording import asserting, saying

NO_REPLY = "The application left, and the connection dropped or timed out before any reply."
EMAILED_LINK = (
    "The site has the application, but it counts only once you click the link that the site has emailed you. "
    "Click it, then mark the job as applied."
)
_FURTHER = SubmitVerdict("further", "A further page opened.")
_AMBIGUOUS_REFUSALS = (408, 409, 499)  # A time-out, or a conflict with something that was filed.
_LAPSED = (419, 440)  # The page's token or session ran out.


def judge(evidence: SubmitEvidence) -> SubmitVerdict:
    verdict = _verdict(evidence)
    if verdict.kind == "blocked" and not verdict.wall and (faults := faults_of(evidence)):
        labels = {one.id: one.label for one in (*evidence.before.fields, *evidence.after.fields)}
        unnamed = [
            f"{labels.get(name, name)}: {words}".rstrip(": ")
            for name, words in faults.items()
            if labels.get(name, name) not in verdict.detail or words not in verdict.detail
        ]
        return replace(verdict, faults=faults, detail=" ".join([verdict.detail, *unnamed]).strip())
    return verdict


def _verdict(evidence: SubmitEvidence) -> SubmitVerdict:
    submit = evidence.submit
    if evidence.altered and not (submit and submit.role >= Role.LIKELY):
        return _after_alteration(evidence)
    if submit is None:
        return _without_submit(evidence)
    if submit.reply is None:
        return SubmitVerdict("uncertain", NO_REPLY, AT_ONCE if submit.done else FULLY)
    if submit.reply.status >= 500:
        return SubmitVerdict("uncertain", f"The site answered with error {submit.reply.status}.", BRIEFLY)
    if replies.objects(submit):
        return _after_objection(evidence, submit, submit.reply.status)
    return _after_acceptance(evidence, submit)


def _after_alteration(evidence: SubmitEvidence) -> SubmitVerdict:
    said = f'The page changed your answer to "{evidence.altered}" as it was sending, so that was stopped.'
    is_open = evidence.submit or evidence.used_socket or any(one.is_whole for one in evidence.exchanges)
    return SubmitVerdict("uncertain" if is_open else "blocked", said, A_WHILE / 2)


def _without_submit(evidence: SubmitEvidence) -> SubmitVerdict:
    if goes_on(evidence):
        return _FURTHER
    if thanks := asserting(wording.CONFIRMS, evidence.news):
        said = f'The page says "{thanks}", but no request was seen to carry it.'
        return SubmitVerdict("uncertain", said, A_WHILE)
    no = refusal(evidence)
    # Beside a page's own complaint, a write that holds no answer and was accepted is only its bookkeeping.
    doubts = [one for one in evidence.risky if one.is_whole or not one.accepted or not no]
    if doubts or (evidence.used_socket and not no):
        return _unproven(evidence)
    if no:
        return no
    question = saying("double_check", evidence.news)
    if question or (evidence.after.confirm and not evidence.before.confirm):
        return SubmitVerdict("blocked", question or evidence.quote, BRIEFLY, is_question=True)
    if evidence.same_form and not (evidence.exchanges and evidence.saved_answers):
        said = " ".join(evidence.errors or evidence.after.errors) or "Pressing the button sent nothing."
        return SubmitVerdict("blocked", said, A_WHILE if evidence.errors else FULLY / 2)
    return _unproven(evidence)


def _after_objection(evidence: SubmitEvidence, submit: Exchange, status: int) -> SubmitVerdict:
    said = replies.complaint(submit)
    if evidence.rivals or (submit.accepted and asserting("arrived", evidence.news)):
        return SubmitVerdict("uncertain", f"The site both accepted and objected: {said or status}.", A_WHILE)
    if status in _LAPSED:
        return SubmitVerdict(
            "blocked", f"The page had expired (error {status}), so nothing was filed.", A_WHILE / 2
        )
    no, thanks = refusal(evidence), asserting(wording.CONFIRMS, evidence.news)
    if thanks and not (no and (evidence.same_form or no.detail == thanks or no.kind == "closed")):
        return SubmitVerdict("uncertain", f"The site both accepted and objected: {said or status}.", A_WHILE)
    if no:
        return no
    words = " ".join(evidence.errors) or said or evidence.quote
    if status >= 400 and status not in _AMBIGUOUS_REFUSALS and words:
        wall: Wall | None = "login" if status == 401 else "refused" if status in (403, 429) else None
        return SubmitVerdict("blocked", words, A_WHILE / 2, wall)
    return SubmitVerdict(
        "uncertain", f"The site answered {status} without confirming. {words}".strip(), A_WHILE
    )


def _after_acceptance(evidence: SubmitEvidence, submit: Exchange) -> SubmitVerdict:
    if any(map(is_pending_address, evidence.addresses)):
        return SubmitVerdict("uncertain", EMAILED_LINK, BRIEFLY)
    if any(map(is_filed_address, evidence.addresses)):
        return SubmitVerdict("applied", "The hiring system went on to its address for a filed application.")
    if goes_on(evidence):
        return _FURTHER
    if doubt := network_doubt(evidence, submit):
        return _unproven(evidence, doubt)
    withheld = condition(evidence.news)
    against = contradiction(evidence, submit)
    if not withheld and (yes := confirmation(evidence, submit)):
        return _unproven(evidence, f'the site also said "{against}"') if against else yes
    if link := withheld and saying("emailed_link", evidence.news):
        return SubmitVerdict("uncertain", f'{EMAILED_LINK} The page says: "{link}"', BRIEFLY)
    if not replies.affirms(submit) and (no := refusal(evidence)):
        return no
    if evidence.after.confirm and not evidence.before.confirm and not saying(wording.THANKS, evidence.news):
        # The request may only have checked the answers. The gate lets no repeat of it follow the yes.
        return replace(_unproven(evidence), stands=BRIEFLY, is_question=True)
    return replace(_unproven(evidence), needs_reading=not (withheld or against) and looks_filed(evidence))


def _unproven(evidence: SubmitEvidence, why: str = "nothing confirms it") -> SubmitVerdict:
    shown = f'The page then said: "{evidence.quote}"' if evidence.quote else "The page did not change."
    is_pending = not all(one.done for one in evidence.exchanges)
    is_working = evidence.after.busy or is_pending or saying("working", evidence.news)
    return SubmitVerdict(
        "uncertain", f"The application may have left, but {why}. {shown}", FULLY if is_working else A_WHILE
    )
