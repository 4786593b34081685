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


def _send(sitting: SubmitSession, reading: PageReading, ask_code: AskCode | None) -> SendResult:
    if reading.state == "form" and not sitting.filler.steps.number:
        sitting.check_destination(reading)
    for _ in range(MAX_PAGES):
        if wall := wall_of(reading):
            return sitting.finish(SubmitVerdict("blocked", wall[1], wall=wall[0]))
        verdict = _send_page(sitting)
        if verdict.wall == "code" and ask_code:
            verdict = _send_code(sitting, verdict, ask_code)
        if verdict.kind != "further":
            return sitting.finish(verdict)
        reading = sitting.turn()
    return sitting.finish(
        SubmitVerdict("blocked", f"The form has more than {MAX_PAGES} pages. Apply by hand.")
    )


def _send_page(sitting: SubmitSession) -> SubmitVerdict:
    filled = sitting.filler.fill_page()
    if doubt := sitting.postback_doubt():
        return doubt
    if filled.captcha:
        return CAPTCHA
    _forward(filled)
    if refusal := sitting.gate.uploads.refusal():
        raise FillError(f"{refusal}, so the application was not sent without it.")
    sitting.snap("filled")
    sitting.claim()
    # The picture and the claim took time, in which a late script may have changed a value.
    reading = sitting.filler.verify()
    sitting.gate.entries |= {entry.name: entry for entry in sitting.sheet.entries()}
    sitting.arm(reading)
    return _press(sitting, reading)


def _press(sitting: SubmitSession, reading: PageReading) -> SubmitVerdict:
    sitting.sheet.press(_forward(reading))
    return _see_through(sitting)


def _see_through(sitting: SubmitSession) -> SubmitVerdict:
    verdict = sitting.watch()
    if verdict.is_question and (yes := sitting.latest.confirm):
        # The gate is still armed, so whatever the page does meanwhile has to be judged too.
        sitting.sheet.press(yes)
        sitting.sheet.settle()
        verdict = sitting.watch()
    sitting.disarm(verdict)
    return verdict


def _forward(reading: PageReading) -> Control:
    if reading.forward is None:
        raise FillError("The form has no button that sends it.")
    return reading.forward


def _send_code(sitting: SubmitSession, verdict: SubmitVerdict, ask_code: AskCode) -> SubmitVerdict:
    """The page stays open while the person fetches the code, and the same claim goes on."""
    for _ in range(MAX_CODE_TRIES):
        with sitting.session.watchdog.resting():
            code = ask_code(verdict.detail)
        if not code or not code.strip():
            return replace(verdict, detail=NO_CODE)
        verdict = _try_code(sitting, code.strip())
        if verdict.wall != "code":
            break
    return verdict


def _try_code(sitting: SubmitSession, code: str) -> SubmitVerdict:
    reading = sitting.sheet.read()
    # Some pages submit as the last character goes in.
    sitting.arm(sitting.filler.verify() if reading.fields else reading)
    try:
        sitting.sheet.enter_code(code)
    except FillError as error:
        if not sitting.gate.exchanges:
            verdict = SubmitVerdict("blocked", str(error), wall="code")
            sitting.disarm(verdict)
            return verdict
    sitting.sheet.settle()
    if sitting.gate.is_busy or sitting.evidence(reading).submit:
        return _see_through(sitting)
    return _press(sitting, sitting.sheet.read())
