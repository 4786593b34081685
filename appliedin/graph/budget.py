"""The caps on model use, for one job and for one run. Each request is admitted here first."""

import threading
import time
from collections import Counter

from appliedin.llm.meter import Call, OverBudget
from appliedin.llm.settings import ModelSettings
from appliedin.profile.settings import Budget
from appliedin.store.job import Job
from appliedin.store.store import Store

# So many jobs in a row with no usable score mean that the model is at fault, and the rest can wait.
FAILURES_IN_A_ROW = 5


class RunOverBudget(OverBudget):
    """No job may use the model again in this run. The next run goes on from here."""


class RunBudget:
    def __init__(self, caps: Budget) -> None:
        self.caps = with_list_prices(caps)
        self.calls = self.input_tokens = self.output_tokens = 0
        self.stopped = ""
        self.unanswered: Counter[str] = Counter()  # By job: requests that no model replied to.
        self._failures = 0
        self._began = time.monotonic()
        self._lock = threading.Lock()

    @property
    def money(self) -> float:
        return cost(self.caps, self.input_tokens, self.output_tokens)

    def stop(self, why: str) -> None:
        self.stopped = self.stopped or why

    def admit(self) -> float:
        with self._lock:
            seconds = time.monotonic() - self._began
            used = self.calls, self.input_tokens + self.output_tokens, seconds, self.money
            if cap := _reached(self.caps, "run", used):
                self.stop(f"this run reached {cap}; the next run goes on")
            if self.stopped:
                raise RunOverBudget(self.stopped)
            self.calls += 1
            return self.caps.run_seconds - seconds

    def record(self, job_id: str, call: Call) -> None:
        with self._lock:
            self.input_tokens += call.input_tokens
            self.output_tokens += call.output_tokens
            self.unanswered[job_id] += not call.input_tokens + call.output_tokens

    def scored(self, failure: str = "") -> None:
        with self._lock:
            self._failures = self._failures + 1 if failure else 0
            if self._failures >= FAILURES_IN_A_ROW:
                self.stop(f"the model failed on {self._failures} jobs in a row, so the rest wait: {failure}")


class JobMeter:
    """A job's spend is read from its events, so the cap holds across runs and crashes."""

    def __init__(self, store: Store, run: RunBudget, job: Job, node: str) -> None:
        self._store, self._run, self._job, self._node = store, run, job, node

    def admit(self) -> float:
        caps, job = self._run.caps, self._job
        spent = self._store.events.spend(job.id, job.dossier.budget_from)
        used = (
            spent.calls + self._run.unanswered[job.id],
            spent.input_tokens + spent.output_tokens,
            spent.seconds,
            cost(caps, spent.input_tokens, spent.output_tokens),
        )
        if cap := _reached(caps, "job", used):
            raise OverBudget(f"this job reached {cap}; `appliedin retry {job.id}` gives it a new budget")
        return min(caps.job_seconds - spent.seconds, self._run.admit())

    def record(self, call: Call) -> None:
        self._run.record(self._job.id, call)
        detail = ": ".join(filter(None, (call.purpose, call.note)))
        tokens = call.input_tokens, call.output_tokens
        self._store.events.add(self._job.id, self._node, "model call", detail, call.seconds, tokens)

    def retrying(self, why: str) -> None:
        self._store.events.add(self._job.id, self._node, "retry", why)


class LooseMeter:
    """For model use that belongs to no job: only the run's caps apply."""

    def __init__(self, caps: Budget) -> None:
        self._run = RunBudget(caps)

    def admit(self) -> float:
        return self._run.admit()

    def record(self, call: Call) -> None:
        self._run.record("", call)

    def retrying(self, why: str) -> None:
        return None


def with_list_prices(caps: Budget) -> Budget:
    """The default model's own prices, unless the person has set any."""
    settings = ModelSettings.from_env()
    if caps.input_price is not None or caps.output_price is not None or not (settings and settings.prices):
        return caps
    return caps.model_copy(update=dict(zip(("input_price", "output_price"), settings.prices, strict=True)))


def cost(caps: Budget, input_tokens: int, output_tokens: int) -> float:
    return (input_tokens * (caps.input_price or 0) + output_tokens * (caps.output_price or 0)) / 1_000_000


def _reached(caps: Budget, scope: str, used: tuple[float, float, float, float]) -> str | None:
    for unit, amount in zip(("calls", "tokens", "seconds", "money"), used, strict=True):
        cap = getattr(caps, f"{scope}_{unit}")
        if cap is not None and amount >= cap:
            return f"its limit on {unit} ({cap:,.10g})"
    return None
