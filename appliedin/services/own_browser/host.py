"""Serves one connection from the extension: a greeting, a captured posting, or an application's tab."""

import logging
from contextlib import ExitStack, suppress
from typing import Any

from appliedin.errors import AppliedInError, explain
from appliedin.extension import installer
from appliedin.extension.browsers import browser_of_brands
from appliedin.extension.health import version_problem
from appliedin.extension.messaging import LinkClosed, NativeLink
from appliedin.extension.view import PanelView
from appliedin.services.own_browser import routing
from appliedin.store.home import Busy, Home
from appliedin.store.store import Store

TAB_LOCK_WAIT = 3.0  # For the host of a tab that has just been closed.


def serve(home: Home, link: NativeLink) -> None:
    """The greeting, `show` and `done` never change, so that any two versions can say that they differ."""
    with suppress(LinkClosed):
        request = link.receive()
        wants = request.get("wants")
        try:
            if wants != "ping":
                _note_browser(home, request)
            if wants not in ("ping", "hello"):
                _serve_person(home, link, request)
        except LinkClosed:
            raise
        except Exception as error:
            is_bug = not isinstance(error, AppliedInError)
            logging.getLogger(__name__).error("%s", explain(error), exc_info=is_bug)
            headline = "Nothing was queued" if wants == "capture" else "AppliedIn has stopped in this tab"
            link.call(
                "show", PanelView(tone="warning", headline=headline, detail=explain(error)).model_dump()
            )
        link.send({"method": "done", "arguments": []})


def _note_browser(home: Home, request: dict[str, Any]) -> None:
    seen = {"seen_in": browser_of_brands(request["brands"]).name, "seen_build": str(request["build"])}
    installation = installer.load_installation(home)
    if installation and (updated := installation.model_copy(update=seen)) != installation:
        installer.save_installation(home, updated)


def _serve_person(home: Home, link: NativeLink, request: dict[str, Any]) -> None:
    if problem := version_problem(home, request["build"]):
        raise AppliedInError(problem)
    if request["wants"] == "capture":
        from appliedin.services.own_browser.capture import capture

        link.call("show", capture(Store(home), link, request["url"]).model_dump())
    else:
        _visit(Store(home), link, request["ticket"], request["progress"])


def _visit(store: Store, link: NativeLink, ticket: str, saved: str | None) -> None:
    from appliedin.extension.tab import BrowserTab
    from appliedin.services.own_browser.gate import TabGate
    from appliedin.services.own_browser.progress import VisitProgress
    from appliedin.services.own_browser.visit import TabVisit

    job_id = store.jobs.row(ticket.partition("-")[0])["id"]
    progress = VisitProgress.model_validate_json(saved) if saved else None
    with ExitStack() as held:
        try:
            held.enter_context(routing.tab_lock(store, job_id, TAB_LOCK_WAIT))
        except Busy:
            raise AppliedInError(f"Job {job_id} is open in another tab. Go on there, or close it.") from None
        gate = TabGate(store, ticket, progress.folder if progress else None)
        visit = TabVisit(BrowserTab(link), gate, progress or VisitProgress(folder=gate.folder))
        visit.run(is_resumed=progress is not None)
