"""Slow work that is not about one job, such as a run or a mail check, done while the person goes on."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from appliedin.errors import AppliedInError, explain
from appliedin.store.job import Job
from appliedin.store.store import Store


@dataclass
class Activity:
    title: str
    address: str = ""  # The page that shows how it is going, in the place of the news at the top.
    results: str = ""  # The page that shows what it found.
    note: str = ""  # How it is going; at the end, how it went.
    done: bool = False
    failed: bool = False
    stopping: bool = False
    on_stop: Callable[[], object] | None = None
    paths: dict[str, list[str]] = field(default_factory=dict)  # In a run, each job's nodes so far.
    working: set[str] = field(default_factory=set)

    def tell(self, note: str) -> None:
        self.note = note

    def progress(self, job: Job, node: str) -> None:
        """As a run reports it: each node as it starts, and "" when the job comes to rest."""
        if node:
            self.paths.setdefault(job.id, []).append(node)
            self.working.add(job.id)
        else:
            self.working.discard(job.id)

    def stop(self) -> None:
        self.stopping = True
        if self.on_stop:
            self.on_stop()


class Activities:
    def __init__(self, store: Store) -> None:
        self.last_run: Activity | None = None
        self._store = store
        self._shown: list[Activity] = []
        self._lock = threading.Lock()
        self._runs = ThreadPoolExecutor(1)
        self._others = ThreadPoolExecutor(2)

    def shown(self) -> list[Activity]:
        return list(self._shown)

    def busy(self) -> list[Activity]:
        return [activity for activity in self.shown() if not activity.done]

    def is_running(self, job_id: str) -> bool:
        return self.last_run is not None and job_id in self.last_run.working

    def start(self, activity: Activity, action: Callable[[Activity], str]) -> None:
        """Unless one of that title is under way. The action says how it went."""
        with self._lock:
            if all(other.title != activity.title for other in self.busy()):
                self._submit(self._others, activity, action)

    def start_run(self, activity: Activity, action: Callable[[Activity], str]) -> None:
        """Runs go one after another."""

        def running(_: Activity) -> str:
            self.last_run = activity
            return action(activity)

        with self._lock:
            if self.last_run is None or self.last_run.done:
                self.last_run = activity
            self._submit(self._runs, activity, running)

    def clear(self, only: Activity | None = None) -> None:
        with self._lock:
            self._shown = [each for each in self._shown if not each.done or (only and each is not only)]

    def close(self) -> None:
        for activity in self.busy():
            activity.stop()
        for pool in (self._runs, self._others):
            pool.shutdown(cancel_futures=True)

    def _submit(
        self, pool: ThreadPoolExecutor, activity: Activity, action: Callable[[Activity], str]
    ) -> None:
        self._shown = [each for each in self._shown if not each.done or each.title != activity.title]
        self._shown.append(activity)
        pool.submit(self._run, activity, action)

    def _run(self, activity: Activity, action: Callable[[Activity], str]) -> None:
        try:
            activity.note = "Stopped." if activity.stopping else action(activity)
        except Exception as error:
            log_error(error)
            activity.note, activity.failed = explain(error), True
        finally:
            activity.working.clear()
            activity.done = True
            self._store.sql.close()


def log_error(error: Exception) -> None:
    logging.getLogger(__name__).error("%s", explain(error), exc_info=not isinstance(error, AppliedInError))
