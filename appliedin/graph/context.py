"""What a node may use besides its job."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from appliedin.graph.budget import JobMeter, RunBudget
from appliedin.graph.fingerprints import stamp
from appliedin.graph.inputs import Inputs
from appliedin.llm.settings import ModelSettings
from appliedin.store.connection import now
from appliedin.store.job import Job
from appliedin.store.store import Store

if TYPE_CHECKING:
    from appliedin.browser.prelaunch import PrelaunchedBrowser
    from appliedin.llm.client import Model

Progress = Callable[[Job, str], None]


def _unwatched(job: Job, node: str) -> None:
    return None


@dataclass
class RunContext:
    store: Store
    inputs: Inputs
    budget: RunBudget
    settings: ModelSettings | None = None  # None is the built-in lane.
    until_score: bool = False
    progress: Progress = _unwatched  # Told each node as it starts, and "" when the job comes to rest.
    ask_code: Callable[[str], str | None] | None = None  # Asks the person for an emailed code.
    by_hand: Callable[[str], None] | None = None  # Set for a hand-over: tells the person what to do.
    prelaunched: PrelaunchedBrowser | None = None
    started: str = field(default_factory=now)

    @classmethod
    def begin(cls, store: Store) -> RunContext:
        inputs = Inputs(store)
        return cls(store, inputs, RunBudget(inputs.profile.budget), ModelSettings.from_env())

    @property
    def is_watched(self) -> bool:
        return self.progress is not _unwatched

    def catch_up(self) -> None:
        """Take in anything that the person has changed since this work began."""
        if stamp(self.store) != self.inputs.stamp:
            self.inputs = Inputs(self.store)

    def model(self, job: Job, node: str) -> Model:
        from appliedin.llm.client import Model

        assert self.settings
        return Model(self.settings, JobMeter(self.store, self.budget, job, node))
