"""A loopback server for pages written in the tests."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

PAGES = Path(__file__).with_name("pages")
PLACES = ["Portland, Maine, United States", "Portland, Oregon, United States", "Porto, Portugal"]


class Site(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.pages = {}
        self.requests = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def add(self, path, body, status=200, delay=0.0):
        self.pages[path] = (body, status, delay)
        return f"http://127.0.0.1:{self.server_port}{path}"

    @property
    def posts(self):
        return [path for method, path in self.requests if method == "POST"]

    def handle_error(self, request, client_address):
        """A page that closes drops its connections."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        self.server.requests.append((self.command, self.path))
        body, status, delay = self.server.pages.get(address.path, ("", 404, 0))
        if address.path == "/places":
            query = parse_qs(address.query).get("q", ["?"])[0].lower()
            body, status, delay = json.dumps([p for p in PLACES if p.lower().startswith(query)]), 200, 0.15
        time.sleep(delay)
        kind = "text/javascript" if address.path.endswith(".js") else "text/html"
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body.encode())))
        self.end_headers()
        self.wfile.write(body.encode())

    do_POST = do_GET

    def log_message(self, *args):
        pass


def page(name):
    return (PAGES / name).read_text("utf-8")


def form(inner, button="Submit application"):
    return f'<!doctype html><form method="post" action="/send">{inner}<p><button>{button}</button></p></form>'


def by_label(reading):
    return {field.label: field for field in reading.fields}


def answered(reading, answers):
    fields = by_label(reading)
    return [fields[label].model_copy(update={"answer": answer}) for label, answer in answers.items()]


def fill_all(form_page, answers):
    """Fills the answers, and checks that the engine itself reads them back as right."""
    fields = answered(form_page.read_options(), answers)
    for field in fields:
        form_page.fill(field)
    assert [(field.label, how) for field, how in form_page.differences(fields)] == []
    return fields


def posted(form_page):
    """What the browser would send, by control name."""
    script = "() => [...new FormData(document.forms[0])].map(([name, value]) => [name, value.name ?? value])"
    sent = {}
    for name, value in form_page.page.evaluate(script):
        sent[name] = f"{sent[name]}|{value}" if name in sent else value
    return sent
