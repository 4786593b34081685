"""Two ordinary servers that many sites share: a JSON API behind a scripted page, and a plain form post."""

import json
import secrets
from collections.abc import Callable
from pathlib import Path

from flask import redirect, request
from flask.typing import ResponseReturnValue

from benchmarks.sites import markup
from benchmarks.sites.server import Backend

Routes = Callable[[Backend], None]


def scripted_page(entry: Path, html: str = "") -> Routes:
    """A posting that links to a page run by this script, which draws in or enhances `<div id=root>`.

    The page posts to /api/applications. It may first post a file to /api/uploads, and then name the `id`
    that it got under the file's question.
    """

    def routes(backend: Backend) -> None:
        questions = {
            q.name: {"label": q.label, "options": [{"value": v, "label": t} for v, t in q.options.items()]}
            for q in backend.site.questions
        }
        body = f"""<h1>Apply: {markup.TITLE}</h1><div id="root">{html}</div><p id="result" role="status"></p>
<script id="questions" type="application/json">{json.dumps(questions)}</script>"""
        backend.posting()
        backend.page("/apply", markup.document(body, backend.bundle(entry)))
        json_api(backend)

    return routes


def json_api(backend: Backend) -> None:
    uploads: dict[str, bytes] = {}

    @backend.app.post("/api/uploads")
    def upload() -> ResponseReturnValue:
        key = secrets.token_hex(8)
        uploads[key] = next(iter(request.files.values())).read()
        return {"id": key}, 201

    @backend.app.post("/api/applications")
    def create() -> ResponseReturnValue:
        if errors := backend.accept(
            {name: uploads[key] for name, key in request.form.items() if key in uploads}
        ):
            return {"message": "Please correct the form.", "errors": errors}, 422
        return {"message": markup.THANKS}, 201


def form_post(backend: Backend, thanks: str = markup.THANKS, lang: str = "en") -> None:
    """A post to /apply files and redirects to a page of thanks, or gets a plain form back with its errors."""
    backend.page("/apply/done", markup.document(f"<p>{thanks}</p>", lang=lang))

    @backend.app.post("/apply")
    def create() -> ResponseReturnValue:
        if errors := backend.accept():
            return markup.document(markup.form(markup.rows(backend.site.questions, request.form, errors)))
        return redirect("/apply/done", 303)


def plain_form(backend: Backend) -> None:
    """Native controls under the posting, and a form post."""
    backend.posting(markup.form(markup.rows(backend.site.questions)))
    form_post(backend)
