"""Requests and replies as the practice employer's routes see them."""

import json
import re
from dataclasses import dataclass, field
from http.cookies import SimpleCookie
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit


class Upload(NamedTuple):
    name: str
    content: bytes


@dataclass
class Submission:
    """An application that the employer has filed. A name that came several times holds a list."""

    slug: str
    fields: dict[str, Any]
    files: dict[str, Upload] = field(default_factory=dict)


@dataclass
class HttpRequest:
    method: str
    target: str  # The path with its query.
    headers: dict[str, str]  # Names are in lower case.
    body: bytes = b""

    @property
    def path(self) -> str:
        return urlsplit(self.target).path

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.target).query, keep_blank_values=True))

    def cookie(self, name: str) -> str:
        found = SimpleCookie(self.headers.get("cookie", "")).get(name)
        return found.value if found else ""

    def json(self) -> Any:
        return json.loads(self.body)

    def form(self) -> tuple[dict[str, Any], dict[str, Upload]]:
        """The fields and files of a form, however it was encoded."""
        kind = self.headers.get("content-type", "")
        if "json" in kind:
            return self.json(), {}
        if "boundary=" in kind:
            return _multipart(self.body, kind.partition("boundary=")[2].strip('"'))
        encoded = urlsplit(self.target).query if self.method == "GET" else self.body.decode()
        return _grouped(parse_qsl(encoded, keep_blank_values=True)), {}


@dataclass
class HttpResponse:
    body: str | bytes = ""
    status: int = 200
    kind: str = "text/html; charset=utf-8"
    headers: dict[str, str] = field(default_factory=dict)
    drop: bool = False  # Hang up without a word.


def json_reply(value: object, status: int = 200) -> HttpResponse:
    return HttpResponse(json.dumps(value), status, "application/json")


def redirect(to: str, status: int = 303, cookie: str = "") -> HttpResponse:
    headers = {"Location": to} | ({"Set-Cookie": f"{cookie}; Path=/"} if cookie else {})
    return HttpResponse(status=status, headers=headers)


def _multipart(body: bytes, boundary: str) -> tuple[dict[str, Any], dict[str, Upload]]:
    pairs, files = [], {}
    for part in (b"\r\n" + body).split(b"\r\n--" + boundary.encode())[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        names = dict(re.findall(r'; (name|filename)="([^"]*)"', head.decode()))
        if "filename" not in names:
            pairs.append((names["name"], content.decode()))
        elif names["filename"]:
            files[names["name"]] = Upload(names["filename"], content)
    return _grouped(pairs), files


def _grouped(pairs: list[tuple[str, str]]) -> dict[str, Any]:
    values: dict[str, list[str]] = {}
    for name, value in pairs:
        values.setdefault(name, []).append(value)
    return {name: found[0] if len(found) == 1 else found for name, found in values.items()}
