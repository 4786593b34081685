"""A web site on loopback whose replies a test sets."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

TEXT = (
    "You will keep the harbour's tide gauges running, check their readings against the reference staff each "
    "week, "
    "and publish the tables that pilots rely on. We ask for three years of field work, a boat licence, and "
    "enough "
    "Python to mend our scripts. The post is based at the north quay, with one weekend on call in every six."
)


class Answer(NamedTuple):
    body: object = ""
    status: int = 200
    headers: dict | None = None


class Request(NamedTuple):
    path: str
    query: dict
    json: object
    headers: object


def redirect(to):
    return Answer(status=302, headers={"Location": to})


def in_turn(*answers):
    """Gives each answer once, and the last one ever after."""
    waiting = list(answers)
    return lambda request: waiting.pop(0) if len(waiting) > 1 else waiting[0]


def job_data(**fields):
    employer = {"@type": "Organization", "name": "Acme"}
    return {
        "@type": "JobPosting",
        "title": "Surveyor",
        "description": TEXT,
        "hiringOrganization": employer,
    } | fields


def job_page(body="", **fields):
    return f'<script type="application/ld+json">{json.dumps(job_data(**fields))}</script><body>{body}</body>'


class Site(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.routes, self.requests = {}, []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.002,), daemon=True).start()

    def serve(self, path, answer):
        self.routes[path] = answer
        return self.url + path

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        parts, sent = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
        posted = json.loads(sent) if sent else None
        request = Request(parts.path, dict(parse_qsl(parts.query)), posted, self.headers)
        self.server.requests.append(request)
        answer = self.server.routes.get(parts.path, Answer("", 404))
        answer = answer(request) if callable(answer) else answer
        body, status, headers = answer if isinstance(answer, Answer) else Answer(answer)
        body = body if isinstance(body, str | bytes) else json.dumps(body)
        self.send_response(status)
        for name, value in ({"Content-Type": "text/html"} | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode() if isinstance(body, str) else body)

    do_POST = do_GET

    def log_message(self, *args):
        pass
