"""The review from start to end."""

from contextlib import suppress

from appliedin.cli.prompts import Quit
from appliedin.cli.review.application import review_application
from appliedin.cli.review.filter_offers import mention_filter
from appliedin.cli.review.gaps import offer_gaps
from appliedin.cli.review.outbox import SendQueue
from appliedin.cli.review.questions import ask_open_questions
from appliedin.cli.review.triage import triage_jobs
from appliedin.services.job_json import to_review
from appliedin.store.store import Store


def review_all(store: Store, *, held: bool = False) -> None:
    outbox, passed = SendQueue(store), set[str]()
    with suppress(Quit):
        triage_jobs(store)
        ask_open_questions(store)
        while waiting := _remaining(store, outbox, passed, held):
            place = f"{len(passed) + 1} of {len(passed) + len(waiting)}  "
            passed.add(waiting[0])
            review_application(store, waiting[0], outbox, place)
    outbox.finish()
    offer_gaps(store)
    mention_filter(store)


def _remaining(store: Store, outbox: SendQueue, passed: set[str], held: bool) -> list[str]:
    """A job whose questions were skipped has had its turn. One that sending returns gets another."""

    def waiting() -> list[str]:
        passed.difference_update(outbox.take_returned())
        on_hold = store.jobs.held() if held else []
        asking = set(store.jobs.ids("needs_answer")) - outbox.approved
        ready = [job_id for job_id in to_review(store) if job_id not in asking]
        return [job_id for job_id in ready + on_hold if job_id not in passed]

    if not waiting():
        outbox.finish()
    return waiting()
