"""A job's own files, and the typeface."""

import io
from pathlib import Path

from flask import Blueprint, abort, request, send_file
from werkzeug import Response

from appliedin.resume import render
from appliedin.web.documents import inside, is_version, page_picture
from appliedin.web.routes.job import JOB

routes = Blueprint("files", __name__)

FONTS = Path(render.__file__).with_name("fonts")
# Anything else is a download, so that no uploaded page can run as part of the inbox.
SHOWN = {".pdf": "application/pdf", ".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg"}


@routes.get(f"{JOB}/files/<path:name>")
def file(number: int, name: str) -> Response:
    path = inside(str(number), name)
    if path is None:
        abort(404, "This job has no such file.")
    data = path.read_bytes()
    if not is_version(data, request.args.get("version")):
        abort(409, "The file has changed since that page was shown. Go back and reload it.")
    if (page := request.args.get("page", type=int)) is not None:
        picture = page_picture(data, page) or abort(404, "The file has no such page.")
        return Response(picture, mimetype="image/png")
    kind = SHOWN.get(path.suffix.lower())
    reply = send_file(
        io.BytesIO(data), kind or "application/octet-stream", as_attachment=not kind, download_name=path.name
    )
    reply.headers["Cache-Control"] = "no-store"
    if kind == "application/pdf":
        # The pages' policy would stop the browser's own PDF viewer.
        reply.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    return reply


@routes.get("/fonts/<any(Regular, Bold):weight>.otf")
def font(weight: str) -> Response:
    """The resume's typeface serves the pages too."""
    return send_file(FONTS / f"SourceSans3-{weight}.otf", "font/otf", max_age=24 * 3600)
