"""Opening a posting, and naming what stands in the way of its form."""

from appliedin.browser.form_page import FormPage
from appliedin.browser.reading import PageReading
from appliedin.browser.results import Pick, Wall
from appliedin.browser.session import Session
from appliedin.errors import AppliedInError

_WALLS: dict[str, tuple[Wall, str]] = {
    "login": ("login", "The site asks you to sign in."),
    "captcha": ("captcha", "The site shows a CAPTCHA."),
    "code": ("code", "The site asks for an emailed code."),
    "none": ("no_form", "No application form was found on the page."),
}


def arrive(session: Session, url: str, pick: Pick | None = None) -> tuple[FormPage, PageReading]:
    form_page = FormPage(session.page)
    try:
        reading = form_page.open(url, pick)
    except AppliedInError:
        session.check_reached()
        raise
    if reading.state == "none":
        session.check_reached()
    session.page = form_page.page
    return form_page, reading


def wall_of(reading: PageReading) -> tuple[Wall, str] | None:
    found = _WALLS.get("captcha" if reading.state == "form" and reading.captcha else reading.state)
    return (found[0], reading.notice or found[1]) if found else None
