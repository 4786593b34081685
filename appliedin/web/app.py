"""The Flask app: its routes, what its templates may use, and errors as messages."""

import logging
from typing import Any

from flask import Flask, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from appliedin.errors import AppliedInError, BadInput, explain
from appliedin.forms import as_text
from appliedin.services.answers import as_typed
from appliedin.services.attachments import MAX_ATTACHMENT
from appliedin.store.approvals import READY
from appliedin.store.states import OUTCOMES, PAUSED, WAITING
from appliedin.textfile import MB
from appliedin.web import display
from appliedin.web.access import protect
from appliedin.web.documents import file_address
from appliedin.web.inbox import Inbox, Notice, go_back, job_address
from appliedin.web.routes import decisions, edits, files, job, lists

_TOO_LARGE = f"That is too large: a file may have {MAX_ATTACHMENT // MB} MB at most. Go back and give less."
_NO_PAGE = "There is no such page."


def create_app(shared: Inbox) -> Flask:
    access = shared.access
    app = Flask(__name__, static_url_path=f"{access.prefix}/static")
    app.config["MAX_CONTENT_LENGTH"] = MAX_ATTACHMENT + MB
    app.extensions["inbox"] = shared
    for module in (lists, job, decisions, edits, files):
        app.register_blueprint(module.routes, url_prefix=access.prefix)
    app.before_request(access.check)
    app.after_request(protect)
    # Each request has a thread, and so a connection, of its own.
    app.teardown_request(lambda _: shared.store.sql.close())
    app.register_error_handler(Exception, _explained)
    _equip_templates(app, shared)
    return app


def _equip_templates(app: Flask, shared: Inbox) -> None:
    app.jinja_options = {"finalize": display.plain, "undefined": StrictUndefined}
    shown = (
        display.state_title,
        display.job_name,
        display.host,
        display.message,
        display.when,
        display.count,
    )
    filters: tuple[Any, ...] = (*shown, as_text, as_typed)
    app.jinja_env.filters |= {each.__name__: each for each in filters}
    app.jinja_env.globals |= {"inbox": shared, "file_address": file_address, "job_address": job_address}
    app.jinja_env.globals |= {
        "READY": READY,
        "OUTCOMES": OUTCOMES,
        "PAUSED": PAUSED,
        "WAITING": WAITING,
        "key_of": display.key_of,
    }


def _explained(error: Exception) -> ResponseReturnValue:
    if isinstance(error, RequestEntityTooLarge):
        return _problem(_TOO_LARGE, 413)
    if isinstance(error, HTTPException):
        said = _NO_PAGE if error is request.routing_exception else error.description
        return _problem(said or _NO_PAGE, error.code or 500)
    if not isinstance(error, AppliedInError):
        logging.getLogger(__name__).error("%s", explain(error), exc_info=error)
    if request.method == "POST":
        editor = request.form.get("editor", "")
        typed, scope = request.form.getlist("value"), request.form.get("scope", "")
        notice = Notice(explain(error), "bad", editor, typed, scope)
        return go_back(notice, editor)
    return _problem(explain(error), 400 if isinstance(error, BadInput) else 500)


def _problem(text: str, status: int) -> ResponseReturnValue:
    return render_template("problem.html", text=text), status
