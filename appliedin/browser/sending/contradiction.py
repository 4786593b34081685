"""What speaks against a page's thanks. Many small sites thank people whatever became of the application."""

from dataclasses import replace

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.sending import diagnostics, replies, wording
from appliedin.browser.sending.evidence import SubmitEvidence
from appliedin.browser.sending.wording import asserting, objecting, stating


def contradiction(evidence: SubmitEvidence, submit: Exchange) -> str:
    """The site's words for a step that failed, on the page or in a reply that the page does not show.

    For example, a script says "Application sent" after any 200, and the reply is "Mailer Error: no SMTP".
    """
    last = replace(submit, reply=submit.after_redirect) if submit.after_redirect else submit
    observed = evidence.after.observation
    is_on_show = submit.request.kind == "Document" and (observed is None or observed.reloaded)
    unshown = [] if is_on_show else [one for one in replies.lines(last) if not diagnostics.is_harmless(one)]
    said = [*evidence.news, *unshown]
    return (
        next(filter(diagnostics.reports_lost_step, said), "")
        or stating("file_refused", said)
        or replies.complaint(last)
        or replies.failing_status(last)
        or ("" if replies.affirms(last) else _objection(unshown))
    )


def _objection(lines: list[str]) -> str:
    if asserting("arrived", lines):
        return ""
    lists = ("not_sent", "closed") + (
        () if asserting(wording.THANKS, lines) else ("trouble", *wording.REFUSES)
    )
    return objecting(lists, lines)
