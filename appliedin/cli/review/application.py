"""One application on the screen, and the keys that decide it."""

from collections.abc import Callable

from appliedin.cli import prompts
from appliedin.cli.handover import finish_by_hand
from appliedin.cli.options import follow_changes
from appliedin.cli.output import say, warn
from appliedin.cli.review import questions
from appliedin.cli.review.outbox import SendQueue
from appliedin.cli.review.resume_edits import edit_resume, pick_proposals
from appliedin.cli.screens.job import print_job
from appliedin.cli.screens.rows import report
from appliedin.cli.screens.uncertain import open_picture, print_page_shown
from appliedin.errors import AppliedInError
from appliedin.services import acceptance, approvals, decisions, job_json, own_browser
from appliedin.services.refresh import context_without_model
from appliedin.store.job import Job
from appliedin.store.states import PAUSED
from appliedin.store.store import Store

_LOOK = "e edit an answer, b edit a bullet, o open the PDF, m more"
_APPROVED = {
    "y": "Approved; sending it now.",
    "l": "Approved; the next run sends it.",
    "w": "Approved for your own browser.",
}
_LEAVE = "d decline, h hold, f finish by hand"
# For each state: its keys, their menu, and the question.
_KEYS = {
    "needs_approval": ("ylebomdhf", f"y send, l send later, {_LEAVE}\n{_LOOK}", "Send it? [y/N]"),
    "needs_answer": ("ebomdhf", f"{_LEAVE}\n{_LOOK}", "Your choice:"),
    "blocked": ("ebomdhf", f"{_LEAVE}\n{_LOOK}", "Your choice:"),
    "uncertain": (
        "cxomh",
        "c it went through, x it did not, o open the picture, m more, h hold",
        "Your choice:",
    ),
}


def review_application(store: Store, job_id: str, outbox: SendQueue, place: str) -> None:
    redraw, done = True, False
    while not done:
        if redraw:
            follow_changes(store, job_id)
            # The job that is approved is this one, as drawn, whatever the store holds by then.
            job = store.jobs.get(job_id)
            if job.state not in PAUSED:
                report(store, job, as_json=False)
                return
            say()
            print_job(job_json.job_view(store, job), brief=True, place=place)
            if job.state == "uncertain":
                print_page_shown(store, job)
        outbox.tell()
        keys, menu, question = _offer(store, job)
        say(f"\n{menu}, Enter next, q quit", "dim")
        pressed = prompts.key(question, keys + "n", until=outbox.wants_code)
        redraw = pressed not in ("", "o", "m")
        try:
            done = _act(pressed, store, job, outbox)
        except AppliedInError as error:
            warn(error, "red")


def _offer(store: Store, job: Job) -> tuple[str, str, str]:
    keys, menu, question = _KEYS[job.state]
    if job.state in ("needs_approval", "blocked") and own_browser.is_default(store, job):
        keys, menu = f"y{keys}", f"y approve and open in your browser, {menu.removeprefix('y send, ')}"
    elif job.state in ("needs_approval", "blocked") and own_browser.is_offered(store, job):
        keys, menu = f"w{keys}", f"w approve for your own browser, {menu}"
    if acceptance.pending_keys(job):
        some = bool(job.dossier.proposals)
        keys, menu = (
            f"a{'p' * some}{keys}",
            f"a accept all that is marked{', p pick among them' * some}\n{menu}",
        )
        question = question.replace("Send it?", "Send it without what is marked?")
    return keys, menu, question


def _act(pressed: str, store: Store, job: Job, outbox: SendQueue) -> bool:
    """True when the person has finished with this job."""
    if pressed in ("y", "l", "w"):
        context = context_without_model(store)
        approvals.approve(
            context,
            job.id,
            job.dossier.digest or "",
            "in review",
            send=False,
            own_browser=pressed == "w",
        )
        if pressed != "l":
            outbox.send(job.id, context)
        say(_APPROVED[pressed if not own_browser.url_for(store, store.jobs.get(job.id)) else "w"], "green")
    elif pressed in _ACTIONS:
        _ACTIONS[pressed](store, job)
    if pressed == "f":
        return store.jobs.get(job.id).state != "needs_approval" or job.state == "needs_approval"
    return pressed in (prompts.ENTER, *"ylwndhc")


def _edit_answer(store: Store, job: Job) -> None:
    fields = job.dossier.fields
    if chosen := prompts.line("Which answer? Its number (Enter for none):"):
        if not chosen.isdecimal() or not 1 <= int(chosen) <= len(fields):
            raise AppliedInError(f"There is no answer {chosen}. This form has {len(fields)}.")
        questions.ask(store, job, fields[int(chosen) - 1])


def _accept_all(store: Store, job: Job) -> None:
    acceptance.accept(store, job.id, acceptance.pending_keys(job))


def _open_resume(store: Store, job: Job) -> None:
    if job.state == "uncertain":
        open_picture(store, job)
    elif job.dossier.upload:
        say(job.dossier.upload.path)
        prompts.open_file(job.dossier.upload.path)


def _decline(store: Store, job: Job) -> None:
    decisions.decline(store, job.id, prompts.line("Why not? (optional):"))
    say(f"Declined. `appliedin retry {job.id}` brings it back.")


def _hold(store: Store, job: Job) -> None:
    decisions.hold(store, job.id)
    say("Held. `appliedin review --held` shows it again.")


def _marking(outcome: str, question: str = "") -> Callable[[Store, Job], None]:
    def mark(store: Store, job: Job) -> None:
        if not question or prompts.confirm(question):
            report(store, decisions.mark(store, job.id, outcome), as_json=False)

    return mark


_ACTIONS: dict[str, Callable[[Store, Job], None]] = {
    "e": _edit_answer,
    "b": edit_resume,
    "a": _accept_all,
    "p": pick_proposals,
    "o": _open_resume,
    "m": lambda store, job: print_job(job_json.job_view(store, job)),
    "d": _decline,
    "h": _hold,
    "f": lambda store, job: finish_by_hand(store, job.id, page_only=False),
    "c": _marking("applied"),
    "x": _marking("not-sent", "Are you sure that the employer does not have it?"),
}
