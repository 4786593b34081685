"""What each real server needs to run behind `Backend.relay_to`."""

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path
from socketserver import ThreadingMixIn
from typing import Any
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer, make_server
from wsgiref.types import WSGIApplication

THANKS = "Thank you. We have received your application."


class _ThreadedServer(ThreadingMixIn, WSGIServer):
    daemon_threads = True


class _QuietHandler(WSGIRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def host(app: WSGIApplication) -> None:
    server = make_server("127.0.0.1", 0, app, _ThreadedServer, _QuietHandler)
    print(server.server_port, flush=True)
    server.serve_forever()


def file_application(cleaned: Mapping[str, Any]) -> None:
    """File a form's cleaned data, uploads included."""
    values, files = {}, {}
    for name, value in cleaned.items():
        if hasattr(value, "read"):
            value.seek(0)
            files[name] = hashlib.sha256(value.read()).hexdigest()
        elif value is not None:
            values[name] = [str(item) for item in (value if isinstance(value, list) else [value])]
    with Path(os.environ["SITE_FILINGS"]).open("a") as lines:
        lines.write(json.dumps({"values": values, "files": files}) + "\n")


def page(body: str) -> str:
    head = '<meta charset="utf-8"><link rel="icon" href="data:,"><title>Apply - Harbor Ledger</title>'
    return f'<!doctype html><html lang="en"><head>{head}</head><body><h1>Backend Engineer</h1>{body}'


def configure_django(apps: list[str], templates: Mapping[str, str], **more: object) -> None:
    import django
    from django.conf import settings

    loaders = [
        ("django.template.loaders.locmem.Loader", templates),
        "django.template.loaders.app_directories.Loader",
    ]
    settings.configure(
        SECRET_KEY=os.urandom(16).hex(),
        ALLOWED_HOSTS=["127.0.0.1"],
        DEBUG_PROPAGATE_EXCEPTIONS=True,
        ROOT_URLCONF="__main__",
        INSTALLED_APPS=apps,
        SESSION_ENGINE="django.contrib.sessions.backends.cache",
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            *(
                ["django.contrib.auth.middleware.AuthenticationMiddleware"]
                if "django.contrib.auth" in apps
                else []
            ),
        ],
        TEMPLATES=[
            {"BACKEND": "django.template.backends.django.DjangoTemplates", "OPTIONS": {"loaders": loaders}}
        ],
        **more,
    )
    django.setup()
