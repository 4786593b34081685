"""Reads and fills a form with the network cut, so that the person can see what would be sent."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from playwright.sync_api import Error

from appliedin.browser.destination import destination_of
from appliedin.browser.dry_run import DryRun
from appliedin.browser.landing import arrive, wall_of
from appliedin.browser.network.upstream import OffLimits
from appliedin.browser.results import Pick, Rehearsal, Resolve
from appliedin.browser.session import Session, SiteUnreachable, open_session

P = ParamSpec("P")
T = TypeVar("T")


def rehearse(
    url: str,
    resolve: Resolve,
    *,
    folder: Path | None,
    rows: dict[str, int] | None = None,
    pick: Pick | None = None,
    logins: Path | None = None,
    trusted: bool = True,
) -> Rehearsal:
    return inspect(
        url, lambda _: resolve, folder=folder, rows=rows, pick=pick, logins=logins, trusted=trusted
    )


def inspect(
    url: str,
    resolve_for: Callable[[str], Resolve],
    *,
    folder: Path | None = None,
    rows: dict[str, int] | None = None,
    pick: Pick | None = None,
    logins: Path | None = None,
    trusted: bool = True,
) -> Rehearsal:
    """A rehearsal whose answers depend on the posting, given to `resolve_for` as HTML."""
    try:
        with open_session(url, trusted, logins) as session:
            try:
                return _visit(session, url, resolve_for, folder, rows or {}, pick)
            except Error as error:
                raise SiteUnreachable(
                    f"Could not read the form at {url}: {session.explain(error)}"
                ) from error
    except OffLimits as error:
        return Rehearsal(url=url, wall="refused", detail=str(error))


def _visit(
    session: Session,
    url: str,
    resolve_for: Callable[[str], Resolve],
    folder: Path | None,
    rows: dict[str, int],
    pick: Pick | None,
) -> Rehearsal:
    form_page, reading = arrive(session, url, _unhurried(session, pick) if pick else None)
    rehearsal = Rehearsal(url=url, destination=destination_of(reading, url), notice=reading.text, rows=rows)
    rehearsal.email = reading.email
    if reading.state == "closed":
        rehearsal.gone, rehearsal.detail = True, reading.notice
    elif wall := wall_of(reading):
        rehearsal.wall, rehearsal.detail = wall
    picture = folder / "rehearsal.png" if folder else None
    if reading.fields and not rehearsal.gone:
        resolve = _unhurried(session, resolve_for)(form_page.posting_html)
        DryRun(session, form_page, _unhurried(session, resolve), rows).run(rehearsal, picture)
    elif picture:
        rehearsal.screenshot = session.screenshot(form_page.page, picture)
    return rehearsal


def _unhurried(session: Session, callback: Callable[P, T]) -> Callable[P, T]:
    """A callback may ask a model, and that wait is not a hung page."""

    @wraps(callback)
    def call(*args: P.args, **keywords: P.kwargs) -> T:
        with session.watchdog.resting():
            return callback(*args, **keywords)

    return call
