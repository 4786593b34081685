"""The frame around a send or a hand-over: open the page, and turn every failure into an honest outcome."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error

from appliedin.browser.landing import arrive
from appliedin.browser.network.upstream import OffLimits
from appliedin.browser.reading import FillError, PageReading
from appliedin.browser.results import Application, SendResult
from appliedin.browser.sending.approved import Approved
from appliedin.browser.sending.bookmark import PLACE_LOST, Bookmark, find_bookmark, leave_bookmark
from appliedin.browser.sending.filling import Changed
from appliedin.browser.sending.submit_session import ClaimFailed, SubmitSession
from appliedin.browser.sending.verdict import CAPTCHA, SubmitVerdict
from appliedin.browser.session import Session, open_session
from appliedin.forms import BOOKMARK

Claim = Callable[[], None]
Work = Callable[[SubmitSession, PageReading], SendResult]


def visit(
    application: Application,
    claim: Claim,
    folder: Path,
    logins: Path | None,
    trusted: bool,
    work: Work,
    visible: bool = False,
) -> SendResult:
    outcome, kept = None, folder.with_name(BOOKMARK)
    try:
        Approved(application.fields).check_files()
        with open_session(application.url, trusted, logins, visible) as session:
            submission, reading, obstacle = _open(session, application, find_bookmark(kept), claim, folder)
            outcome = SendResult(
                kind="uncertain", detail="The browser failed while the application was being sent."
            )
            outcome = _stop(submission, obstacle) if obstacle else _attempt(submission, reading, work)
            leave_bookmark(kept, submission.bookmark, outcome)
    except ClaimFailed as refused:
        raise refused.error from refused.error.__cause__
    except OffLimits as error:
        return SendResult(kind="blocked", wall="refused", detail=str(error))
    except Exception as error:
        # A browser that fails as it closes changes nothing about what was sent.
        return outcome or SendResult(
            kind="failed", detail=(str(error) or type(error).__name__).splitlines()[0]
        )
    return outcome


def _open(
    session: Session, application: Application, bookmark: Bookmark | None, claim: Claim, folder: Path
) -> tuple[SubmitSession, PageReading, str]:
    """Goes back to where an earlier try stopped, or to the start. Also says why nothing may be sent."""
    obstacle = bookmark.obstacle(application) if bookmark else ""
    if bookmark and not obstacle and (reopened := bookmark.reopen(session, application.url)):
        form_page, reading, step = reopened
        submission = SubmitSession(session, form_page, application, claim, folder)
        submission.resume(bookmark, step)
        return submission, reading, ""
    form_page, reading = arrive(session, application.url)
    obstacle = obstacle or PLACE_LOST if bookmark and bookmark.may_have_filed else ""
    return SubmitSession(session, form_page, application, claim, folder), reading, obstacle


def _stop(submission: SubmitSession, obstacle: str) -> SendResult:
    """The claim makes the job uncertain, so that only the person's word sends its first page again."""
    submission.claim()
    return submission.outcome("uncertain", obstacle)


def _attempt(submission: SubmitSession, reading: PageReading, work: Work) -> SendResult:
    submission.latest = reading
    try:
        if reading.state == "closed":
            return submission.finish(SubmitVerdict("closed", reading.notice or "The posting is gone."))
        return work(submission, reading)
    except Exception as error:
        doubt = submission.postback_doubt()
        return submission.finish(doubt) if doubt else _after_stop(submission, error)


def _after_stop(submission: SubmitSession, error: Exception) -> SendResult:
    if isinstance(error, Changed):
        fields = submission.approved.as_approved(error.fields)
        return _puzzle(submission) or submission.outcome(
            "changed", str(error), fields=fields, unread=error.unread
        )
    outcome = submission.after_error(error)
    if isinstance(error, FillError) and outcome.kind == "failed":
        return _puzzle(submission) or submission.finish(SubmitVerdict("blocked", str(error)))
    return outcome


def _puzzle(submission: SubmitSession) -> SendResult | None:
    """A puzzle may open over the page at any key, as Lever's does at the location box."""
    with suppress(Error):
        if submission.form_page.read().captcha:
            return submission.finish(CAPTCHA)
    return None
