"""Sends an approved application, at most once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from appliedin.browser.landing import wall_of
from appliedin.browser.reading import Control, FillError, PageReading
from appliedin.browser.results import Application, SendResult
from appliedin.browser.sending.submit_session import SubmitSession
from appliedin.browser.sending.verdict import CAPTCHA, SubmitVerdict
from appliedin.browser.sending.visit import visit
from appliedin.browser.steps import MAX_PAGES

MAX_CODE_TRIES = 3
NO_CODE = (
    "The site wanted an emailed code and none was given, so nothing was filed. "
    "Approve it again for a new code, or finish it by hand."
)
AskCode = Callable[[str], str | None]


def send(
    application: Application,
    claim: Callable[[], None],
    *,
    folder: Path,
    logins: Path | None = None,
    trusted: bool = True,
    ask_code: AskCode | None = None,
) -> SendResult:
    """Raises only what `claim` raises, and KeyboardInterrupt. All else is an outcome.

    `folder` is for this try alone. What the job's next try needs is kept beside it.
    """
    return visit(application, claim, folder, logins, trusted, partial(_send, ask_code=ask_code))


def _send(submission: SubmitSession, reading: PageReading, ask_code: AskCode | None) -> SendResult:
    if reading.state == "form" and not submission.filler.steps.number:
        submission.check_destination(reading)
    for _ in range(MAX_PAGES):
        if wall := wall_of(reading):
            return submission.finish(SubmitVerdict("blocked", wall[1], wall=wall[0]))
        verdict = _send_page(submission)
        if verdict.wall == "code" and ask_code:
            verdict = _send_code(submission, verdict, ask_code)
        if verdict.kind != "further":
            return submission.finish(verdict)
        reading = submission.turn()
    return submission.finish(
        SubmitVerdict("blocked", f"The form has more than {MAX_PAGES} pages. Apply by hand.")
    )


def _send_page(submission: SubmitSession) -> SubmitVerdict:
    filled = submission.filler.fill_page()
    if doubt := submission.postback_doubt():
        return doubt
    if filled.captcha:
        return CAPTCHA
    _forward(filled)
    if refusal := submission.gate.uploads.refusal():
        raise FillError(f"{refusal}, so the application was not sent without it.")
    submission.snap("filled")
    submission.claim()
    # The picture and the claim took time, in which a late script may have changed a value.
    reading = submission.filler.verify()
    submission.gate.entries |= {entry.name: entry for entry in submission.form_page.entries()}
    submission.arm(reading)
    return _press(submission, reading)


def _press(submission: SubmitSession, reading: PageReading) -> SubmitVerdict:
    submission.form_page.press(_forward(reading))
    return _see_through(submission)


def _see_through(submission: SubmitSession) -> SubmitVerdict:
    verdict = submission.watch()
    if verdict.is_question and (yes := submission.latest.confirm):
        # The gate is still armed, so whatever the page does meanwhile has to be judged too.
        submission.form_page.press(yes)
        submission.form_page.settle()
        verdict = submission.watch()
    submission.disarm(verdict)
    return verdict


def _forward(reading: PageReading) -> Control:
    if reading.forward is None:
        raise FillError("The form has no button that sends it.")
    return reading.forward


def _send_code(submission: SubmitSession, verdict: SubmitVerdict, ask_code: AskCode) -> SubmitVerdict:
    """The page stays open while the person fetches the code, and the same claim goes on."""
    for _ in range(MAX_CODE_TRIES):
        with submission.session.watchdog.resting():
            code = ask_code(verdict.detail)
        if not code or not code.strip():
            return replace(verdict, detail=NO_CODE)
        verdict = _try_code(submission, code.strip())
        if verdict.wall != "code":
            break
    return verdict


def _try_code(submission: SubmitSession, code: str) -> SubmitVerdict:
    reading = submission.form_page.read()
    # Some pages submit as the last character goes in.
    submission.arm(submission.filler.verify() if reading.fields else reading)
    try:
        submission.form_page.enter_code(code)
    except FillError as error:
        if not submission.gate.exchanges:
            verdict = SubmitVerdict("blocked", str(error), wall="code")
            submission.disarm(verdict)
            return verdict
    submission.form_page.settle()
    if submission.gate.is_busy or submission.evidence(reading).submit:
        return _see_through(submission)
    return _press(submission, submission.form_page.read())
