"""The graph's state: a job's id and the few facts that edges route on.

The checkpointer stores all of it at every step, so the posting, the form and the files stay in the store.
"""

from typing import Literal

from pydantic import BaseModel

from appliedin.store.job import Verdict
from appliedin.store.states import State

Stage = Literal["screen", "score", "rehearse", "tailor", "render", "ask"]
Reply = Literal["approval", "change"]

MAX_ROUNDS = 2


class JobState(BaseModel):
    job_id: str
    status: State = "queued"
    reason: str = ""
    paused: str = ""  # Why the job rests until the next run.
    due: Stage = "screen"  # The first stage whose work is missing or out of date.
    score: int | None = None
    min_score: int = 0
    wanted: bool = False
    until_score: bool = False
    original: bool = False  # The person's own file goes out, untailored.
    rounds: int = 0
    verdict: Verdict = "none"
    reply: Reply | None = None
    approved: bool = False  # The store holds an unspent approval of the job's digest.
