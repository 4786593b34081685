"""An employer on loopback, which keeps every request that it gets and every application that it files."""

import re
import ssl
from collections.abc import Callable, Iterable
from typing import Self

from appliedin.practice.careers import Careers
from appliedin.practice.openings import DEMO, Opening
from appliedin.practice.server import PracticeServer
from appliedin.practice.wire import HttpRequest, HttpResponse, Submission

# Called with the request, and with the pattern's named groups as keywords.
Route = Callable[..., HttpResponse]


class Employer:
    def __init__(
        self, openings: Iterable[Opening] = DEMO, *, tls: ssl.SSLContext | None = None, port: int = 0
    ) -> None:
        self.requests: list[HttpRequest] = []
        self._routes: list[tuple[str, re.Pattern[str], Route]] = []
        self._careers = Careers(openings)
        self.submissions: list[Submission] = self._careers.submissions
        self.codes: list[str] = self._careers.codes  # What it would have emailed, oldest first.
        self._server = PracticeServer(self._answer, tls, port)
        self.origin = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_address[1]}"
        for method, pattern, route in self._careers.routes():
            self.mount(method, pattern, route)

    def __enter__(self) -> Self:
        self._server.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.release()
        self._server.stop()

    def url(self, slug: str) -> str:
        return f"{self.origin}/jobs/{slug}"

    def post(self, opening: Opening) -> str:
        """Adds the opening, or replaces the one with its slug. Returns its address."""
        self._careers.openings[opening.slug] = opening
        self._careers.closed.discard(opening.slug)
        return self.url(opening.slug)

    def close(self, slug: str) -> None:
        self._careers.closed.add(slug)

    def release(self) -> None:
        """Ends the wait of every slow reply."""
        self._careers.released.set()

    def mount(self, method: str, pattern: str, route: Route) -> None:
        """Serves the paths that match `pattern` whole; the method "*" takes any. A later mount wins."""
        self._routes.insert(0, (method, re.compile(pattern), route))

    def _answer(self, request: HttpRequest) -> HttpResponse:
        self.requests.append(request)
        for method, pattern, route in self._routes:
            if method in ("*", request.method) and (match := pattern.fullmatch(request.path)):
                return route(request, **match.groupdict())
        return HttpResponse("<title>Not found</title><h1>Page not found</h1>", 404)
