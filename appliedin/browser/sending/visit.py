"""The frame around a send or a hand-over: open the page, and turn every failure into an honest outcome."""

from collections.abc import Callable
from pathlib import Path

from appliedin.browser.landing import arrive
from appliedin.browser.network.upstream import OffLimits
from appliedin.browser.reading import FillError, PageReading
from appliedin.browser.results import Application, SendResult
from appliedin.browser.sending.approved import Approved
from appliedin.browser.sending.bookmark import find_bookmark, leave_bookmark
from appliedin.browser.sending.filling import Changed
from appliedin.browser.sending.proof import SubmitVerdict
from appliedin.browser.sending.submit_session import ClaimFailed, SubmitSession
from appliedin.browser.session import open_session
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
            bookmark = find_bookmark(kept, application)
            reopened = bookmark.reopen(session) if bookmark and not visible else None
            sheet, reading = reopened or arrive(session, application.url)
            sitting = SubmitSession(session, sheet, application, claim, folder)
            if bookmark and reopened:
                sitting.resume(bookmark)
            outcome = SendResult(
                kind="uncertain", detail="The browser failed while the application was being sent."
            )
            outcome = _attempt(sitting, reading, work)
            leave_bookmark(kept, sitting.bookmark, outcome)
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


def _attempt(sitting: SubmitSession, reading: PageReading, work: Work) -> SendResult:
    try:
        if reading.state == "closed":
            return sitting.finish(SubmitVerdict("closed", reading.notice or "The posting is gone."))
        return work(sitting, reading)
    except Changed as change:
        return sitting.outcome("changed", str(change), fields=change.fields)
    except FillError as error:
        outcome = sitting.after_error(error)
        return sitting.finish(SubmitVerdict("blocked", str(error))) if outcome.kind == "failed" else outcome
    except Exception as error:
        return sitting.after_error(error)
