"""Who may use the inbox: the browser that was given this launch's address, from the inbox's own pages."""

import secrets
from dataclasses import dataclass, field

from flask import request
from werkzeug import Response

COOKIE = "appliedin"
POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; "
    "font-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    # Under "no-referrer" a browser would send our own forms with the Origin "null".
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
# A form's own fields. A field whose name starts with "secret" is never kept or repeated either.
_NOT_ENTERED = (
    "form_token",
    "back",
    "onward",
    "editor",
    "of_job",
    "was",
    "field",
    "line",
    "anchor",
    "id",
    "digest",
    "shown",
)
_MAX_REPEATED = 1_000_000  # Bytes.
_REOPEN = "Open the address that `appliedin web` printed in your terminal. It changes with each launch."


def _secret() -> str:
    return secrets.token_hex(16)


@dataclass
class Access:
    port: int
    token: str = field(default_factory=_secret)
    form_token: str = field(default_factory=_secret)
    # A browser gives a cookie to every port of a host. Ours is tied to a path that no other server knows.
    prefix: str = field(default_factory=lambda: f"/{secrets.token_hex(8)}")
    _cookie: str = field(default_factory=_secret)
    _tickets: list[str] = field(default_factory=list)

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.port}/?token={self.token}"

    def single_use_address(self) -> str:
        """For a browser's command line, which other users of the machine can read."""
        self._tickets.append(_secret())
        return f"http://127.0.0.1:{self.port}/?token={self._tickets[-1]}"

    def check(self) -> Response | None:
        """None lets the request through."""
        if request.headers.get("Host") not in self._hosts():
            return _refuse(f"The inbox answers only at 127.0.0.1:{self.port}.")
        if request.path == "/" and request.method == "GET":
            return self._enter(request.args.get("token", ""))
        if not _same(request.cookies.get(COOKIE, ""), self._cookie):
            return _refuse(_REOPEN + _typed_in_vain())
        if not request.path.startswith(f"{self.prefix}/"):
            return _refuse(_REOPEN)
        if _from_elsewhere():
            return _refuse("That request came from another site, so nothing was done.")
        if request.method not in ("GET", "HEAD") and not _same(
            request.form.get("form_token", ""), self.form_token
        ):
            return _refuse(f"That form is not from this inbox, so nothing was done. {_REOPEN}")
        return None

    def _hosts(self) -> list[str]:
        names = ["127.0.0.1", "localhost"]
        return [f"{name}:{self.port}" for name in names] + (names if self.port == 80 else [])

    def _enter(self, given: str) -> Response:
        if not any(_same(given, known) for known in (self.token, *self._tickets)):
            return _refuse(_REOPEN)
        self._tickets = [ticket for ticket in self._tickets if ticket != given]
        home = f"{self.prefix}/"
        # A redirect would still count as the linking site's request, and go without a Strict cookie.
        if request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
            reply = Response("Opening the inbox.", headers={"Refresh": f"0; url={home}"})
        else:
            reply = Response(status=303, headers={"Location": home})
        reply.set_cookie(COOKIE, self._cookie, path=home, httponly=True, samesite="Strict")
        return reply


def protect(reply: Response) -> Response:
    for name, value in HEADERS.items():
        reply.headers.setdefault(name, value)
    return reply


def entered_values() -> dict[str, list[str]]:
    """What the person typed or chose in the posted form."""
    return {
        name: [value.replace("\r\n", "\n") for value in values]
        for name, values in request.form.lists()
        if name not in _NOT_ENTERED and not name.startswith("secret")
    }


def _typed_in_vain() -> str:
    """A page of an earlier launch, with no script to keep its text, gets that text back to copy."""
    if request.method != "POST" or _from_elsewhere() or (request.content_length or 0) > _MAX_REPEATED:
        return ""
    typed = [
        value for name, values in entered_values().items() for value in values if value and name != "scope"
    ]
    return "\n\n".join(["\n\nNothing was saved. Here is what you entered, to copy:", *typed]) if typed else ""


def _from_elsewhere() -> bool:
    own = f"http://{request.headers['Host']}"
    site = request.headers.get("Sec-Fetch-Site", "none")
    return request.headers.get("Origin", own) != own or site not in ("none", "same-origin")


def _same(given: str, known: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), known.encode())


def _refuse(why: str) -> Response:
    """Bare text, since any link in it would give the secret path away."""
    return Response(f"{why}\n", 403, mimetype="text/plain")
