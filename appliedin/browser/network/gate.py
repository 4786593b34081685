"""After approval: lets uploads and autosaves through, and releases one submit for each claimed click."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from appliedin.browser.network.autosaves import Autosaves
from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.interceptor import PausedRequest
from appliedin.browser.network.payload import PayloadEntry, altered_in
from appliedin.browser.network.proxy import Proxy
from appliedin.browser.network.roles import FormFacts, Role, role_of
from appliedin.browser.network.traffic import Reply, Request
from appliedin.browser.timeouts import page_timeout

GRACE = 0.3  # Seconds that a likely submit waits, in case the same click brings a surer one.


class RequestGate:
    """Playwright runs each call of `handle` in a greenlet of its own, so one may wait while others go on."""

    def __init__(self, relay: Proxy, wait: Callable[[Callable[[], bool], float], bool]) -> None:
        self.form = FormFacts()
        self.exchanges: list[Exchange] = []  # The writes released since it was armed.
        self.saved_answers = False  # The site has taken answers, so a bare request may file them.
        self.entries: dict[str, PayloadEntry] = {}  # What was read back, by the name of its control.
        self.altered = ""  # The question for which a refused request had another answer.
        self.saves = Autosaves(wait, lambda: self._flying.values())
        self._mode: Literal["holding", "armed", "open"] = "holding"
        self._expects_postback = False
        self._relay = relay
        self._wait = wait
        self._flying: dict[str, Exchange] = {}
        self._queue: list[Exchange] = []
        self._habits: set[tuple[str, str]] = set()
        self._reads: set[str] = set()  # Look-ups that filling set off. They may bring options or questions.

    def hold(self) -> None:
        self._mode = "holding"

    @contextmanager
    def round_trip(self) -> Iterator[None]:
        """While filling: the step inside may post the form to its server, which sends it back."""
        self._expects_postback = True
        try:
            yield
        finally:
            self._expects_postback = False

    def arm(self) -> None:
        """Call only once the claim is committed."""
        self._mode = "armed"
        self.exchanges, self.altered = [], ""

    def open(self) -> None:
        """For the person's own sign-in, which is a form post too. Call only once the claim is committed."""
        self.arm()
        self._mode = "open"

    @property
    def is_busy(self) -> bool:
        """A write of this click has yet to leave or to be answered."""
        return bool(self._queue) or not all(one.done for one in self.exchanges if one.role >= Role.LIKELY)

    @property
    def is_quiet(self) -> bool:
        return not self._reads and self._has_no_writes()

    def _has_no_writes(self) -> bool:
        return not self.saves.line and all(one.role == Role.NOISE for one in self._flying.values())

    def wait_for_quiet(self, seconds: float) -> None:
        """A request that outlasts the wait is taken for a long poll, and is not waited for again."""
        self._wait(lambda: not self._reads, seconds / 10)
        self._reads.clear()
        if not self._wait(self._has_no_writes, seconds):
            self._flying = {key: one for key, one in self._flying.items() if one in self.exchanges}

    def forget(self, url: str) -> None:
        """The page cancelled a request, whose reply will never be shown to us."""
        for key, one in list(self._flying.items()):
            if one.request.url == url and one.role < Role.LIKELY and one not in self.exchanges:
                del self._flying[key]
                return

    def handle(self, paused: PausedRequest) -> None:
        if paused.failed or paused.status is not None:
            self._note_reply(paused)
        elif exchange := self._flying.pop(paused.redirected_from or "", None):
            self._release(paused, exchange, paused.request())
        else:
            self._decide(paused, paused.request())

    def _decide(self, paused: PausedRequest, request: Request) -> None:
        role = role_of(request, self.form)
        if role == Role.READ or self._is_next_page(request):
            return self._let_read(paused, request)
        exchange = Exchange(request, role, self.form.answers_in(request), self.form.is_held_by(request))
        exchange.is_habit = request.endpoint in self._habits and not self.form.is_action(request)
        if self._mode == "holding":
            # After a click, a request may be that click's late retry.
            if not self.exchanges:
                self._habits.add(request.endpoint)
            return self._while_holding(paused, exchange)
        if role != Role.NOISE and (label := altered_in(request, list(self.entries.values()))):
            self.altered = label
            return paused.refuse()
        if role == Role.NOISE:
            self._wait_turn(request, Role.LIKELY)
            return self._release(paused, exchange, request)
        self._queue.append(exchange)
        try:
            self._while_armed(paused, exchange)
        finally:
            self._queue.remove(exchange)
        return self._limit_wait(exchange)

    def _limit_wait(self, exchange: Exchange) -> None:
        """While a form post is out the page cannot be read, and only ending the post frees the reader."""
        is_post = exchange in self.exchanges and exchange.request.kind == "Document" and self._mode == "armed"
        if is_post and not self._wait(lambda: exchange.done, 2 * page_timeout()):
            self._relay.cut()

    def _let_read(self, paused: PausedRequest, request: Request) -> None:
        self._wait_turn(request, Role.LIKELY)
        if self._mode == "holding" and request.kind in ("XHR", "Fetch"):
            self._reads.add(paused.id)
        paused.release(see_reply=paused.id in self._reads)

    def _is_next_page(self, request: Request) -> bool:
        """A script may go to a confirmation page with answers in its address."""
        sent = [one for one in self.exchanges if one.role >= Role.LIKELY and one.accepted]
        is_new = not self.form.is_action(request) and all(
            one.request.address != request.address for one in sent
        )
        return bool(sent) and self._mode == "armed" and request.method == "GET" and is_new

    def _while_holding(self, paused: PausedRequest, exchange: Exchange) -> None:
        if (exchange.role == Role.SUBMIT and not self._expects_postback) or any(
            map(exchange.is_repeat_of, self.exchanges)
        ):
            return paused.refuse()
        if exchange.role != Role.NOISE:
            self.form.saves_to.add(exchange.request.endpoint)
            self.saved_answers |= exchange.answers > 0
            self.saves.take_turn(exchange)
        return self._release(paused, exchange, exchange.request)

    def _while_armed(self, paused: PausedRequest, exchange: Exchange) -> None:
        if exchange.role == Role.LIKELY and self._wait(lambda: self._is_outranked(exchange), GRACE):
            return paused.refuse()
        self._wait_turn(exchange.request, Role.NOISE)
        if self._mode == "holding":
            return self._while_holding(paused, exchange)
        first = next((one for one in self.exchanges if exchange.is_repeat_of(one)), None)
        if first and self._mode == "armed":
            return self._answer_repeat(paused, exchange, first)
        # A lesser request that is still out is a long poll or was abandoned, and must not block the host.
        if exchange.role >= Role.LIKELY:
            self._lift_fuse(*(one for one in self.exchanges if one.role < Role.LIKELY))
        self.exchanges.append(exchange)
        return self._release(paused, exchange, exchange.request)

    def _is_outranked(self, exchange: Exchange) -> bool:
        rivals = self._queue + [one for one in self.exchanges if not one.done]
        return any((one.role, one.answers) > (exchange.role, exchange.answers) for one in rivals)

    def _wait_turn(self, request: Request, least: Role) -> None:
        """The fuse cannot tell one TLS connection from another, so a host gets one write at a time."""

        def is_clear() -> bool:
            return not any(
                one.role >= least and one.request.host == request.host for one in self._flying.values()
            )

        if self._mode == "armed" and request.url.startswith("https:"):
            self._wait(is_clear, page_timeout() / 10)

    def _answer_repeat(self, paused: PausedRequest, repeat: Exchange, first: Exchange) -> None:
        """The page gets the first request's reply again, and so shows what the server really said."""
        self._wait(lambda: first.done, 2 * page_timeout())
        reply = first.reply
        is_page = reply is not None and (
            "location" in reply.headers or "html" in reply.headers.get("content-type", "")
        )
        fits = (
            is_page
            if repeat.request.kind == "Document"
            else repeat.request.endpoint == first.request.endpoint
        )
        if reply and fits and first.request.kind != "Document":
            paused.answer(reply)
        else:
            paused.refuse()

    def _release(self, paused: PausedRequest, exchange: Exchange, request: Request) -> None:
        is_guarded = self._mode == "armed" or exchange.role >= Role.LIKELY
        if is_guarded and exchange in self.exchanges and exchange.reply is None:
            exchange.watch = self._relay.fuse.watch(request.method, request.url)
        exchange.landed = request.url
        self._flying[paused.id] = exchange
        paused.release(see_reply=True)

    def _note_reply(self, paused: PausedRequest) -> None:
        self._reads.discard(paused.id)
        exchange = self._flying.get(paused.id)
        if exchange is None:
            return paused.release()
        self._lift_fuse(exchange)
        status, headers = paused.status or 0, paused.reply_headers
        redirects = 300 <= status < 400 and "location" in headers
        # A 307 or 308 asks for the same request elsewhere, and that one's reply is the answer.
        if exchange.reply is None and not paused.failed and not (redirects and status in (307, 308)):
            readable = (
                (exchange in self.exchanges or exchange in self.saves.to_draft)
                and not redirects
                and "stream" not in headers.get("content-type", "")
            )
            exchange.reply = Reply(status, headers, paused.reply_body() if readable else b"")
        if not redirects:
            exchange.done = True
            del self._flying[paused.id]
        return paused.refuse() if paused.failed and exchange.request.kind == "Document" else paused.release()

    def _lift_fuse(self, *exchanges: Exchange) -> None:
        for exchange in exchanges:
            if exchange.watch:
                self._relay.fuse.lift(exchange.watch)
                exchange.watch = None
