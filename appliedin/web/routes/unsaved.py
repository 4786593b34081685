"""Keeping and discarding what is entered in a form but not saved."""

from flask import Blueprint, request
from werkzeug import Response

from appliedin.web.inbox import go_back
from appliedin.web.unsaved import entries, keep_entered

routes = Blueprint("unsaved", __name__)


@routes.post("/unsaved")
def keep() -> Response:
    """With no form's key, it only shows that the inbox is there."""
    keep_entered()
    return Response(status=204)


@routes.post("/unsaved/discard")
def discard() -> Response:
    entries().discard(request.args.get("key") or request.form.get("editor", ""))
    return go_back(anchor=request.form.get("anchor", ""))
