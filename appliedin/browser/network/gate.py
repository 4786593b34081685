"""After approval: lets a page's own traffic through, holds a submit until the press, and stops repeats."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from appliedin.browser.network.autosaves import Autosaves
from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.interceptor import PausedRequest
from appliedin.browser.network.payload import PayloadEntry, altered_in
from appliedin.browser.network.proxy import Proxy
from appliedin.browser.network.repeats import MAX_CARRIERS, Hazard, hazard_of
from appliedin.browser.network.roles import FormFacts, Role, is_check, is_upload, names_a_field_as_trigger
from appliedin.browser.network.taken_pages import TakenRequest
from appliedin.browser.network.traffic import Reply, Request
from appliedin.browser.network.uploads import UploadLog
from appliedin.browser.timeouts import page_timeout

# Seconds that a request waits, in case the same press brings one with a better right to go.
GRACE = {Role.LIKELY: 0.3, Role.SUBMIT: 0.08}


class RequestGate:
    """Playwright runs each call of `handle` in a greenlet of its own, so one may wait while others go on."""

    def __init__(
        self,
        proxy: Proxy,
        wait: Callable[[Callable[[], bool], float], bool],
        uploads: UploadLog,
        try_claim: Callable[[], bool],
    ) -> None:
        self.form = FormFacts()
        self.exchanges: list[Exchange] = []  # The writes released since it was armed.
        self.held_back: list[Exchange] = []  # Those that could have filed, and were not released.
        self.postbacks: list[Exchange] = []  # Posts of the whole form while this page was being filled.
        self.saved_answers = False  # The site has taken answers, so a bare request may file them.
        self.entries: dict[str, PayloadEntry] = {}  # What was read back, by the name of its control.
        self.altered = ""  # The question for which a refused request had another answer.
        self.saves = Autosaves(wait, lambda: self._flying.values())
        self.uploads = uploads
        self._mode: Literal["holding", "armed", "open"] = "holding"
        self._taken: list[TakenRequest] | None = None
        self._expects_postback = False
        self._proxy = proxy
        self._wait = wait
        self._try_claim = try_claim
        self._flying: dict[str, Exchange] = {}
        self._queue: list[Exchange] = []
        self._sent_files: list[Exchange] = []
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

    def arm(self, taken: list[TakenRequest] | None = None) -> None:
        """Call only once the claim is committed. With `taken`, the site has had this page already."""
        self._mode, self._taken = "armed", list(taken) if taken else None
        self.exchanges, self.held_back, self.postbacks, self.altered = [], [], [], ""

    def open(self) -> None:
        """For the person's own sign-in, which is a form post too. Call only once the claim is committed."""
        self.arm()
        self._mode = "open"

    @property
    def is_busy(self) -> bool:
        """A write of this press has yet to leave or to be answered."""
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
            self._decide(paused, Exchange.of(paused.request(), self.form))

    def _decide(self, paused: PausedRequest, exchange: Exchange) -> None:
        request = exchange.request
        if exchange.role == Role.READ or self._is_next_page(request):
            return self._let_read(paused, request)
        exchange.made_during = [one for one in (*self.exchanges, *self._queue) if not one.done]
        for waiting in self._queue:
            waiting.made_during.append(exchange)
        if self._mode == "holding":
            return self._while_holding(paused, exchange)
        if exchange.role == Role.NOISE:
            self._wait_turn(request, Role.LIKELY)
            return self._release(paused, exchange, request)
        if label := altered_in(request, list(self.entries.values())):
            self.altered = label
            return paused.refuse()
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
            self._proxy.cut()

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
        request = exchange.request
        if exchange.role == Role.SUBMIT:
            if not (request.kind != "Document" and is_check(request)):
                # A postback goes where the submit goes, so the claim comes first.
                if not (self._is_postback(request) and self._try_claim()):
                    return paused.refuse()
                self.postbacks.append(exchange)
        elif self._is_late_retry(exchange):
            return paused.refuse()
        elif exchange.role != Role.NOISE:
            self.form.saves_to.add(request.endpoint)
            self.saved_answers |= exchange.answers > 0
            self.saves.take_turn(exchange)
        return self._release(paused, exchange, request)

    def _is_postback(self, request: Request) -> bool:
        return self._expects_postback or names_a_field_as_trigger(request)

    def _is_late_retry(self, exchange: Exchange) -> bool:
        """A refusal has been judged by now, so even a retry that it would have allowed comes too late."""
        return any(
            hazard_of(exchange, one)
            or (not one.accepted and one.request.endpoint == exchange.request.endpoint)
            for one in self.exchanges
            if one.role > Role.ROUTINE
        )

    def _while_armed(self, paused: PausedRequest, exchange: Exchange) -> None:
        if self._gives_way(exchange):
            return self._hold_back(paused, exchange)
        self._wait_turn(exchange.request, Role.NOISE)
        if self._mode == "holding":
            return self._while_holding(paused, exchange)
        if self._taken is not None:
            return self._answer_as_before(paused, exchange, self._taken)
        if self._mode == "armed" and self._hazard(exchange):
            return self._hold_back(paused, exchange)
        # A lesser request that is still out is a long poll or was abandoned, and must not block the host.
        if exchange.role >= Role.LIKELY:
            self._lift_watch(*(one for one in self.exchanges if one.role < Role.LIKELY))
        self.exchanges.append(exchange)
        return self._release(paused, exchange, exchange.request)

    def _gives_way(self, exchange: Exchange) -> bool:
        """Of requests that race, the surest goes. Of a form post and a script's copy of it, the form post."""
        request = exchange.request

        def is_outranked() -> bool:
            return any(
                (one.role, one.answers) > (exchange.role, exchange.answers)
                if exchange.role == Role.LIKELY
                else (one.request.kind, one.request.address) == ("Document", request.address)
                for one in exchange.made_during
            )

        may_be_copy = request.kind != "Document" and self.form.is_action(request)
        if exchange.role == Role.LIKELY or (exchange.role == Role.SUBMIT and may_be_copy):
            return self._wait(is_outranked, GRACE[exchange.role])
        return False

    def _hazard(self, exchange: Exchange) -> Hazard | None:
        if exchange.is_carrier and sum(one.is_carrier for one in self.exchanges) >= MAX_CARRIERS:
            return Hazard.REPEAT
        return next(filter(None, (hazard_of(exchange, one) for one in self.exchanges)), None)

    def _hold_back(self, paused: PausedRequest, exchange: Exchange) -> None:
        """A script's double is left waiting: an error would make the page deny what its twin filed."""
        self.held_back.append(exchange)
        twins = [one for one in self.exchanges if one.request.endpoint == exchange.request.endpoint]
        if exchange.request.kind == "Document" or not any(one.accepted or not one.done for one in twins):
            paused.refuse()

    def _answer_as_before(self, paused: PausedRequest, exchange: Exchange, taken: list[TakenRequest]) -> None:
        before = next((one for one in taken if one.is_repeated_by(exchange.request, self._sent_files)), None)
        if before:
            taken.remove(before)
            exchange.reply, exchange.done = before.reply, True
            self.exchanges.append(exchange)
            paused.answer(before.reply)
        elif exchange.role == Role.ROUTINE and not exchange.is_whole:
            self._release(paused, exchange, exchange.request)
        else:
            self.held_back.append(exchange)
            paused.refuse()

    def _wait_turn(self, request: Request, least: Role) -> None:
        """The proxy cannot tell one TLS connection from another, so a host gets one write at a time."""

        def is_clear() -> bool:
            return not any(
                one.role >= least and one.request.host == request.host for one in self._flying.values()
            )

        if self._mode == "armed" and request.url.startswith("https:"):
            self._wait(is_clear, page_timeout() / 10)

    def _release(self, paused: PausedRequest, exchange: Exchange, request: Request) -> None:
        is_guarded = self._mode == "armed" or exchange.role >= Role.LIKELY
        if is_guarded and exchange in (*self.exchanges, *self.postbacks) and exchange.reply is None:
            exchange.watch = self._proxy.retry_blocker.watch(request.method, request.url)
        if request is exchange.request and exchange.role != Role.NOISE:
            self.uploads.note(exchange)
            self._sent_files += [exchange] if is_upload(request) else []
        exchange.landed = request.url
        self._flying[paused.id] = exchange
        paused.release(see_reply=True)

    def _note_reply(self, paused: PausedRequest) -> None:
        self._reads.discard(paused.id)
        exchange = self._flying.get(paused.id)
        if exchange is None:
            return paused.release()
        self._lift_watch(exchange)
        status, headers = paused.status or 0, paused.reply_headers
        redirects = 300 <= status < 400 and "location" in headers
        is_finite = not redirects and "event-stream" not in headers.get("content-type", "")
        # A 307 or 308 asks for the same request elsewhere, and that one's reply is the answer.
        if exchange.reply is None and not paused.failed and not (redirects and status in (307, 308)):
            readable = is_finite and exchange in (*self.exchanges, *self.saves.to_draft, *self._sent_files)
            exchange.reply = Reply(status, headers, paused.reply_body() if readable else b"")
        elif status == 200 and exchange.is_carrier and exchange.request.kind in ("XHR", "Fetch"):
            exchange.after_redirect = Reply(status, headers, paused.reply_body() if is_finite else b"")
        if not redirects:
            exchange.done = True
            self._flying.pop(paused.id, None)
        return paused.refuse() if paused.failed and exchange.request.kind == "Document" else paused.release()

    def _lift_watch(self, *exchanges: Exchange) -> None:
        for exchange in exchanges:
            if exchange.watch:
                self._proxy.retry_blocker.lift(exchange.watch)
                exchange.watch = None
