"""Starting a site on loopback, and what its routes are built with."""

import http.client
import os
import subprocess
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Flask, Response, request, send_from_directory
from werkzeug.serving import WSGIRequestHandler, make_server

from benchmarks.sites import markup, packages
from benchmarks.sites.log import ServerLog
from benchmarks.sites.site import Question, Site

POSTING_PATH = "/jobs/backend-engineer"


@dataclass(frozen=True)
class RunningSite:
    site: Site
    url: str  # The posting.
    log: ServerLog


class _QuietHandler(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: object) -> None:
        pass


class Backend:
    """One start of a site: a Flask app to add routes to, and the log to file in."""

    def __init__(self, site: Site, folder: Path, cleanup: ExitStack) -> None:
        self.site, self.folder, self._cleanup = site, folder, cleanup
        self.app = Flask(site.name, static_folder=None, root_path=str(folder))
        self.app.secret_key = os.urandom(16)
        self.log = ServerLog(folder / "filings.jsonl")

    def listen(self) -> str:
        """Serve the app on one more port, and give that origin."""
        app = self.log.recording(self.app)
        server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=_QuietHandler)
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        self._cleanup.callback(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"

    def page(self, path: str, html: str) -> None:
        self.app.add_url_rule(path, f"page {path}", lambda: html)

    def posting(self, below: str = markup.APPLY_LINK, head: str = "", lang: str = "en") -> None:
        self.page(POSTING_PATH, markup.posting(below, head, lang))

    def bundle(self, entry: Path) -> str:
        """Bundle a script with the packages in its folder's package.json, and give the tags that load it."""
        built, prefix = packages.bundle(entry), f"/assets/{entry.stem}"
        self.app.add_url_rule(f"{prefix}/<name>", prefix, lambda name: send_from_directory(built, name))
        style = f'<link rel="stylesheet" href="{prefix}/page.css">' if (built / "page.css").exists() else ""
        return f'{style}<script defer src="{prefix}/page.js"></script>'

    def submitted(self) -> tuple[dict[str, list[str]], dict[str, bytes]]:
        """The current request's form values, and those of its files that have content."""
        files = {}
        for name, upload in request.files.items():
            upload.seek(0)
            files[name] = upload.read()
        return request.form.to_dict(flat=False), {name: data for name, data in files.items() if data}

    def errors(
        self,
        values: Mapping[str, list[str]],
        files: Mapping[str, bytes],
        questions: Iterable[Question] | None = None,
    ) -> dict[str, str]:
        """What any server checks: required answers, listed options and dates. Keyed by question name."""
        found = {}
        for question in self.site.questions if questions is None else questions:
            given = [value for value in values.get(question.name, []) if value.strip()]
            if question.required and not (question.name in files if question.kind == "file" else given):
                found[question.name] = "This field is required."
            elif not all(_is_valid(question, value) for value in given):
                found[question.name] = "Enter a valid value."
        return found

    def accept(self, uploaded: Mapping[str, bytes] | None = None) -> dict[str, str]:
        """File the current request with any files uploaded earlier, or else give its errors."""
        values, files = self.submitted()
        files |= uploaded or {}
        errors = self.errors(values, files)
        if not errors:
            self.log.file(values, files)
        return errors

    def relay_to(self, command: Sequence[str | Path], env: Mapping[str, str]) -> None:
        """Start a real server, and pass it every request that has no route here.

        It listens on 127.0.0.1 and prints its port as its first line. It files by adding a line such as
        `{"values": {"email": ["a@example.com"]}, "files": {"resume": "<sha256>"}}` to the file named in
        SITE_FILINGS. It runs in a folder of its own, which is removed afterwards.
        """
        env = {**os.environ, **env, "SITE_FILINGS": str(self.log.filings_path)}
        process = subprocess.Popen(command, env=env, cwd=self.folder, stdout=subprocess.PIPE)
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.kill)
        assert process.stdout
        port = process.stdout.readline()
        if not port:
            raise packages.PackageError(f"The server of {self.site.name} ended before it gave its port.")
        methods = ["GET", "POST", "PUT", "PATCH", "DELETE"]
        self.app.add_url_rule("/<path:path>", "relay", lambda path: _relay(int(port)), methods=methods)


@contextmanager
def serve(site: Site) -> Iterator[RunningSite]:
    """Start the site with an empty log. Its packages are installed and bundled on first use."""
    with TemporaryDirectory() as folder, ExitStack() as cleanup:
        backend = Backend(site, Path(folder), cleanup)
        site.routes(backend)
        yield RunningSite(site, backend.listen() + POSTING_PATH, backend.log)


def _is_valid(question: Question, value: str) -> bool:
    if question.kind == "date":
        try:
            datetime.strptime(value, question.date_format)
        except ValueError:
            return False
    return not question.options or value in question.options


def _relay(port: int) -> Response:
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        path = request.full_path.removesuffix("?")
        connection.request(request.method, path, request.get_data(), dict(request.headers))
        reply = connection.getresponse()
        own = ("connection", "transfer-encoding", "date", "server")
        headers = [(name, value) for name, value in reply.getheaders() if name.lower() not in own]
        return Response(reply.read(), reply.status, headers)
