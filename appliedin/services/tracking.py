"""Where each application stands, and what is due: the board by outcome."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple, get_args

from appliedin.graph.inputs import stored_profile
from appliedin.store.job_records import InterviewTime, JobRecords
from appliedin.store.outcomes import Outcome
from appliedin.store.states import Row
from appliedin.store.store import Store

Stage = Literal["applied", "interviewing", "offer", "rejected", "ended"]
STAGES: tuple[Stage, ...] = get_args(Stage)

_LEADS_TO: dict[str, Stage] = {
    "interview": "interviewing",
    "offer": "offer",
    "rejected": "rejected",
    "withdrawn": "ended",
    "no-reply": "ended",
}


class TrackedApplication(NamedTuple):
    row: Row
    stage: Stage
    outcome: str  # The latest.
    time: str  # Of the latest outcome, or of an interview since. Empty where nothing has a date.
    next_interview: InterviewTime | None
    follow_up_due: bool


def stage_of(outcomes: Sequence[Outcome]) -> Stage:
    """The latest outcome that moves an application decides. A reply revives one that was given up on."""
    stage: Stage = "applied"
    for each in outcomes:
        revived = stage == "ended" and each["outcome"] == "replied"
        stage = "applied" if revived else _LEADS_TO.get(each["outcome"], stage)
    return stage


def applications(store: Store) -> list[TrackedApplication]:
    """All that were sent, the one with the latest news first."""
    today = datetime.now(UTC)
    quiet = timedelta(days=stored_profile(store.home).queue.follow_up_days)
    now, quiet_since = today.isoformat(), (today - quiet).isoformat()
    outcomes = dict(store.outcomes.by_job())
    interviews: dict[str, list[InterviewTime]] = {}
    for interview in sorted(JobRecords(store.sql, InterviewTime).all(), key=lambda each: each.start):
        interviews.setdefault(interview.job_id, []).append(interview)

    def track(row: Row) -> TrackedApplication:
        own, meetings = outcomes.get(row["id"], []), interviews.get(row["id"], [])
        held = [each.start for each in meetings if each.start <= now]
        time = max([*(each["time"] for each in own), *held], default="")
        stage = stage_of(own)
        is_over = stage in ("rejected", "ended")
        coming = next((each for each in meetings if each.start > now and not is_over), None)
        due = stage in ("applied", "interviewing") and not coming and "" < time < quiet_since
        return TrackedApplication(row, stage, own[-1]["outcome"] if own else "applied", time, coming, due)

    tracked = map(track, store.jobs.rows("applied"))
    return sorted(tracked, key=lambda each: (each.time, int(each.row["id"])), reverse=True)


def by_stage(tracked: list[TrackedApplication]) -> dict[Stage, list[TrackedApplication]]:
    return {stage: [each for each in tracked if each.stage == stage] for stage in STAGES}


def due(tracked: list[TrackedApplication]) -> list[TrackedApplication]:
    """Interviews, the soonest first; then follow-ups, the freshest first, as they are likeliest to help."""
    meeting = [(each.next_interview.start, each) for each in tracked if each.next_interview]
    soonest = [each for _, each in sorted(meeting, key=lambda pair: pair[0])]
    return soonest + [each for each in tracked if each.follow_up_due]
