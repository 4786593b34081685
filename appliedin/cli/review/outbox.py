"""Sending approved applications while the person reads the next one."""

import threading
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from queue import Empty, SimpleQueue

from appliedin.cli import prompts
from appliedin.cli.output import count, say, warn
from appliedin.cli.own_browser import announce
from appliedin.cli.screens.rows import report
from appliedin.errors import explain
from appliedin.graph.context import RunContext
from appliedin.services import own_browser
from appliedin.services.approvals import send_approved
from appliedin.services.refresh import LOCK_WAIT
from appliedin.store.job import Job
from appliedin.store.states import PAUSED
from appliedin.store.store import Store

# A finished send, a failed one, or a site's request for an emailed code with the place for the reply.
News = Job | Exception | tuple[str, Future[str | None]]


class SendQueue:
    """Only the main thread talks to the person. The sender hands it news."""

    def __init__(self, store: Store) -> None:
        self.approved: set[str] = set()
        self._store = store
        self._news: SimpleQueue[News] = SimpleQueue()
        self._one_at_a_time = threading.Lock()
        self._in_flight = 0
        self._returned: list[str] = []
        self._wants_code = threading.Event()

    def send(self, job_id: str, context: RunContext) -> None:
        self.approved.add(job_id)
        self._in_flight += 1
        threading.Thread(
            target=self._send, args=(job_id, replace(context, ask_code=self._ask)), daemon=True
        ).start()

    def wants_code(self) -> bool:
        return self._wants_code.is_set()

    def tell(self) -> None:
        with suppress(Empty):
            while True:
                self._tell(self._news.get_nowait())

    def finish(self) -> None:
        self.tell()
        if self._in_flight:
            say(f"Sending {count(self._in_flight, 'application')}...", "dim")
        while self._in_flight:
            self._tell(self._news.get())

    def take_returned(self) -> list[str]:
        returned, self._returned = self._returned, []
        return returned

    def _send(self, job_id: str, context: RunContext) -> None:
        try:
            with self._one_at_a_time, self._store.job_lock(job_id, LOCK_WAIT):
                job = send_approved(job_id, context)
        except Exception as error:
            self._news.put(error)
        else:
            self._news.put(job)

    def _ask(self, request: str) -> str | None:
        reply: Future[str | None] = Future()
        self._wants_code.set()
        self._news.put((request, reply))
        return reply.result()

    def _tell(self, news: News) -> None:
        if isinstance(news, tuple):
            self._wants_code.clear()
            news[1].set_result(prompts.emailed_code(news[0]))
            return
        self._in_flight -= 1
        if isinstance(news, Exception):
            warn(explain(news), "red")
            return
        if own_browser.url_for(self._store, news):
            # The first tab's panel leads on to the next job that waits.
            is_first = own_browser.waiting(self._store)[:1] == [news.id]
            announce(self._store, news, open_now=is_first)
            return
        report(self._store, news, as_json=False)
        if news.state in PAUSED:
            self._returned.append(news.id)
