"""The Flask app: its routes, what its templates may use, and errors as messages."""

import pkgutil
from contextlib import suppress
from importlib import import_module
from typing import Any

from flask import Flask, g, render_template, request, url_for
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug import Response
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from appliedin.errors import AppliedInError, BadInput, explain
from appliedin.forms import as_text
from appliedin.graph.fingerprints import fingerprint
from appliedin.graph.inputs import NO_RESUME
from appliedin.services.answers import as_typed
from appliedin.store.states import OUTCOMES, PAUSED, WAITING
from appliedin.textfile import MB
from appliedin.web import display, navigation, routes, unsaved
from appliedin.web.access import protect
from appliedin.web.activities import log_error
from appliedin.web.controls import shown_values
from appliedin.web.documents import file_address
from appliedin.web.inbox import Inbox, Notice, go, go_back, inbox, job_address
from appliedin.web.uploads import upload_limit

_NO_PAGE = "There is no such page."


def create_app(shared: Inbox) -> Flask:
    access = shared.access
    app = Flask(__name__, static_url_path=f"{access.prefix}/static")
    app.config["MAX_FORM_MEMORY_SIZE"] = 5 * MB
    app.extensions["inbox"] = shared
    for module in pkgutil.iter_modules(routes.__path__):
        blueprint = import_module(f"{routes.__name__}.{module.name}").routes
        app.register_blueprint(blueprint, url_prefix=access.prefix)
    app.before_request(_admit)
    app.after_request(_conclude)
    # Each request has a thread, and so a connection, of its own.
    app.teardown_request(lambda _: shared.store.sql.close())
    app.register_error_handler(Exception, _explained)
    _equip_templates(app, shared)
    return app


def _admit() -> Response | None:
    request.max_content_length = upload_limit() + MB
    if refusal := inbox().access.check():
        return refusal
    # Work that ends while a page is being made must still make that page look again.
    g.under_way = inbox().under_way()
    # A decision says itself what it does to an approval.
    changes = request.method == "POST" and request.blueprint not in ("decisions", "unsaved")
    g.approved_before = inbox().store.approvals.approved_jobs() if changes else []
    return None


def _conclude(reply: Response) -> Response:
    if "approved_before" in g:
        if g.approved_before:
            inbox().tell_withdrawn(g.approved_before)
        unsaved.settle(reply)
    return protect(reply)


def _equip_templates(app: Flask, shared: Inbox) -> None:
    app.jinja_options = {"finalize": display.plain, "undefined": StrictUndefined}
    filters: tuple[Any, ...] = (*display.FILTERS, shown_values, as_text, as_typed)
    helpers: tuple[Any, ...] = (
        *(file_address, job_address, display.key_of, display.today, unsaved.unsaved_entries),
        *(navigation.current_section, navigation.waiting_count, _notices),
    )
    app.jinja_env.filters |= {each.__name__: each for each in filters}
    app.jinja_env.globals |= {each.__name__.lstrip("_"): each for each in helpers}
    app.jinja_env.globals |= {"inbox": shared, "home_key": fingerprint(shared.store.home.root)}
    app.jinja_env.globals |= {
        "MENU": navigation.MENU,
        "OUTCOMES": OUTCOMES,
        "PAUSED": PAUSED,
        "WAITING": WAITING,
    }


def _notices() -> list[Notice]:
    if "notices" not in g:
        g.notices = inbox().take_notices()
    taken: list[Notice] = g.notices
    return taken


def _explained(error: Exception) -> ResponseReturnValue:
    if isinstance(error, RequestEntityTooLarge):
        limit = upload_limit() // MB
        return _problem(
            f"That is too large: a file may have {limit:,} MB at most. Go back and give less.", 413
        )
    if isinstance(error, HTTPException):
        said = _NO_PAGE if error is request.routing_exception else error.description
        return _problem(said or _NO_PAGE, error.code or 500)
    if str(error) == NO_RESUME:
        return go(url_for("setup.welcome"), Notice("That needs your resume first.", "warn"))
    if not isinstance(error, AppliedInError):
        log_error(error)
    if request.method == "POST" and request.blueprint != "unsaved":
        # With a full disk this fails too, and the page's script still has what was typed.
        with suppress(Exception):
            unsaved.keep_entered()
        editor = request.form.get("editor", "")
        return go_back(Notice(explain(error), "bad", editor), editor and f"form-{editor}")
    return _problem(explain(error), 400 if isinstance(error, BadInput) else 500)


def _problem(text: str, status: int) -> ResponseReturnValue:
    return render_template("problem.html", text=text), status
