"""A site's record of every request that it got and every application that it filed. It is the judge."""

import hashlib
import io
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from urllib.parse import unquote_plus
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wrappers import Request


@dataclass(frozen=True)
class LoggedRequest:
    method: str
    path: str  # With the query.
    headers: str
    body: bytes

    @property
    def text(self) -> str:
        return unquote_plus(f"{self.path}\n{self.headers}\n{self.body.decode(errors='replace')}")


@dataclass(frozen=True)
class Filing:
    values: dict[str, list[str]]
    files: dict[str, str]  # From a question's name to the SHA-256 of what was stored.


class ServerLog:
    """Filings are JSON lines in a file, so that a server in another process can add its own."""

    def __init__(self, filings_path: Path) -> None:
        self.filings_path = filings_path
        self.requests: list[LoggedRequest] = []
        self.on_filing: Callable[[], None] = lambda: None
        filings_path.touch()

    @property
    def filings(self) -> list[Filing]:
        return [Filing(**json.loads(line)) for line in self.filings_path.read_bytes().splitlines()]

    def file(self, values: Mapping[str, list[str]], files: Mapping[str, bytes]) -> None:
        filing = Filing(dict(values), {name: sha256(content) for name, content in files.items()})
        with self.filings_path.open("a") as lines:
            lines.write(json.dumps(asdict(filing)) + "\n")
        self.on_filing()

    def amend(self, values: Mapping[str, list[str]]) -> None:
        """Add answers to the latest filing."""
        filings = self.filings
        filings[-1].values.update(values)
        self.filings_path.write_text("".join(json.dumps(asdict(filing)) + "\n" for filing in filings))

    def recording(self, app: WSGIApplication) -> WSGIApplication:
        def record(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            request = Request(environ)
            body = request.get_data()
            path = request.full_path.removesuffix("?")
            self.requests.append(LoggedRequest(request.method, path, str(request.headers), body))
            return app(environ | {"wsgi.input": io.BytesIO(body)}, start_response)

        return record


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
