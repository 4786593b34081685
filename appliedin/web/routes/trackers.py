"""Importing earlier applications from a spreadsheet, after showing how each row was read."""

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from appliedin.errors import BadInput
from appliedin.postings.inputs.history import AmbiguousDates
from appliedin.services import tracker_import
from appliedin.web.display import count
from appliedin.web.inbox import go, inbox
from appliedin.web.unsaved import keep_entered
from appliedin.web.uploads import uploaded_file

routes = Blueprint("trackers", __name__)

MOST_SHOWN = 2000


@routes.post("/settings/import")
def import_tracker() -> Response | str:
    store, day_first = inbox().store, {"day": True, "month": False}.get(request.form.get("order", ""))
    with uploaded_file("a spreadsheet") as path:
        try:
            read = tracker_import.import_history if "confirmed" in request.form else tracker_import.preview
            rows = read(store, path, day_first)
        except AmbiguousDates as error:
            raise BadInput(
                "Its dates can be read two ways. Say whether the day or the month comes first."
            ) from error
    taken = sum(row.outcome is not None for row in rows)
    if "confirmed" in request.form:
        return go(url_for("lists.board"), f"{count(taken, 'earlier application')} on record.")
    # The file waits here for the person's yes.
    keep_entered()
    rows = sorted(rows, key=lambda row: row.outcome is not None)
    return render_template("tracker_preview.html", rows=rows[:MOST_SHOWN], total=len(rows), taken=taken)
