"""Slow work on a job, done while the person reads the next one."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue

from appliedin.errors import AppliedInError, explain
from appliedin.graph.context import RunContext
from appliedin.services.approvals import send_approved
from appliedin.services.refresh import LOCK_WAIT
from appliedin.store.job import Job
from appliedin.store.store import Store
from appliedin.web.activities import log_error

CODE_SECONDS = 600


@dataclass
class Errand:
    job_id: str
    name: str
    doing: str
    started: bool = False
    done: bool = False
    note: str = ""  # What the person should do meanwhile; at the end, the job's reason or the error.
    state: str = ""  # The job's, at the end. Empty after an error.
    wants_code: bool = False
    codes: SimpleQueue[str | None] = field(default_factory=SimpleQueue)

    def tell(self, note: str) -> None:
        self.note = note

    def ask_code(self, request: str) -> str | None:
        self.note, self.wants_code = request, True
        code = None
        with suppress(Empty):
            code = self.codes.get(timeout=CODE_SECONDS)
        self.note, self.wants_code = "", False
        return code

    def give_code(self, code: str | None) -> None:
        if not self.wants_code:
            raise AppliedInError("The site no longer waits for a code.")
        self.note, self.wants_code = "", False
        self.codes.put(code)


class Outbox:
    def __init__(self, store: Store) -> None:
        # Held from looking for a job's errand to starting one, so that a double press starts just one.
        self.turn = threading.RLock()
        self._store = store
        self._errands: dict[str, Errand] = {}
        self._sender = ThreadPoolExecutor(1)
        # Apart, so that a window left open for the person does not hold up the sending.
        self._others = ThreadPoolExecutor(2)

    def errands(self) -> list[Errand]:
        return list(self._errands.copy().values())

    def busy(self) -> dict[str, Errand]:
        return {errand.job_id: errand for errand in self.errands() if not errand.done}

    def send(self, job: Job, context: RunContext) -> None:
        """Sends only what the gate holds an approval of by the time that its turn comes."""

        def sending(errand: Errand) -> None:
            context.ask_code = errand.ask_code
            with self._store.job_lock(job.id, LOCK_WAIT):
                send_approved(job.id, context)

        self._start(self._sender, Errand(job.id, job.name, "Sending"), sending)

    def start(self, job: Job, doing: str, action: Callable[[Errand], object]) -> None:
        self._start(self._others, Errand(job.id, job.name, doing), action)

    def cancel(self, job_id: str) -> None:
        """Takes a job out of the line. One that is under way cannot be called back."""
        with self.turn:
            errand = self.busy().get(job_id)
            if errand and errand.started:
                raise AppliedInError(f"It is too late to stop: work on {errand.name} has begun.")
            if errand:
                del self._errands[job_id]

    def clear(self, job_id: str | None = None) -> None:
        """Forget what has ended, for one job or for all."""
        with self.turn:
            for errand in self.errands():
                if errand.done and job_id in (None, errand.job_id):
                    del self._errands[errand.job_id]

    def close(self) -> None:
        """Waits for what has begun. What has not keeps its approval for the next run."""
        for pool in (self._sender, self._others):
            pool.shutdown(wait=False, cancel_futures=True)
        for errand in self.errands():
            errand.codes.put(None)
        for pool in (self._sender, self._others):
            pool.shutdown()

    def _start(self, pool: ThreadPoolExecutor, errand: Errand, action: Callable[[Errand], object]) -> None:
        with self.turn:
            if errand.job_id not in self.busy():
                self.clear(errand.job_id)
                self._errands[errand.job_id] = errand
                pool.submit(self._run, errand, action)

    def _run(self, errand: Errand, action: Callable[[Errand], object]) -> None:
        with self.turn:
            if self._errands.get(errand.job_id) is not errand:
                return
            errand.started = True
        try:
            action(errand)
            row = self._store.jobs.row(errand.job_id)
            errand.state, errand.note = row["state"], row["reason"]
        except Exception as error:
            log_error(error)
            errand.note = explain(error)
        finally:
            errand.done = True
            self._store.sql.close()
