"""Asking the person a form's questions."""

from appliedin.answers.accept import check_answer, has_numbers
from appliedin.answers.kept import Scope
from appliedin.answers.source_words import source_words
from appliedin.cli import prompts
from appliedin.cli.output import count, one_line, say, warn
from appliedin.cli.prompts import ENTER, Quit
from appliedin.cli.review.essays import write_essay
from appliedin.cli.review.suggestions import offer_suggestions, tell
from appliedin.cli.review.triage import drop
from appliedin.errors import AppliedInError, BadInput
from appliedin.forms import SEVERAL, Field, as_text
from appliedin.services import answers
from appliedin.store.job import Job
from appliedin.store.store import Store

MOST_OPTIONS_SHOWN = 25
BLANK = "-"
DROP = "/drop"  # A single letter could be an answer, or the start of an option.


class _DropJob(Exception):
    """At a question, the person has decided against its job."""


def ask_open_questions(store: Store) -> None:
    """Of the jobs kept at triage. A job's suggestions come first, together, and then what is left of it."""
    passed: set[tuple[str, str]] = set()
    offered: set[tuple[str, str]] = set()
    refused: set[tuple[str, str]] = set()
    while True:
        groups = [
            [(job, field) for job, field in question.asked_by if (job.id, field.id) not in passed]
            for question in answers.open_questions(store, kept_only=True)
        ]
        waiting = [group for group in groups if group]
        if not waiting:
            return
        job, field = waiting[0][0]
        suggested = {(job.id, one.id) for one in answers.suggested(job)}
        if len(suggested - offered) > 1:
            offered |= suggested
            refused |= {(job.id, field_id) for field_id in offer_suggestions(store, job)}
            continue
        others = f" and {count(len(waiting[0]) - 1, 'other job')}" if len(waiting[0]) > 1 else ""
        say(f"\n{count(len(waiting), 'question')} to go. From {one_line(job.name)}{others}:", "dim")
        if (job.id, field.id) in refused:
            field = field.model_copy(update={"suggestion": None})
        answered = ask(store, job, field)
        passed |= {(job.id, field.id)} if answered else {(job.id, field.id) for job, field in waiting[0]}


def ask(store: Store, job: Job, field: Field) -> bool:
    """False if the person passes it over."""
    _show(field)
    try:
        if field.suggestion and field.answer is None:
            say(
                f"Suggested: {as_text(field.suggestion.value)}  ({source_words(field.suggestion.source)})",
                "cyan",
            )
            pressed = _key(field, "y accept and remember, n answer otherwise, ", "yn")
            if pressed == "y":
                done = answers.accept_suggestions(store, job.id, {field.id: field.suggestion.value})
                tell(done, f"Kept for {answers.REACH[done.scope]}.")
            if pressed != "n":
                return pressed == "y"
        return (
            write_essay(store, job, field)
            if field.topic in ("essay", "cover_letter")
            else _type(store, job, field)
        )
    except _DropJob:
        drop(store, job)
        return True
    except AppliedInError as error:
        warn(error, "red")
        return False


def _key(field: Field, offer: str, keys: str) -> str:
    dropping = "d drop the job, " if field.is_open else ""
    pressed = prompts.key(f"{offer}{dropping}Enter skip, q quit:", keys + dropping[:1])
    if pressed == "d":
        raise _DropJob
    return pressed


def _show(field: Field) -> None:
    say(f"{field.section}: {field.label}" if field.section else field.label, "bold")
    for note in filter(None, (field.help, field.problem)):
        say(note, "dim")
    numbered = not has_numbers(field.options)
    for number, option in enumerate(field.options[:MOST_OPTIONS_SHOWN], start=1):
        say(f"  {number}. {option}" if numbered else f"  - {option}")
    if len(field.options) > MOST_OPTIONS_SHOWN:
        say(f"  ... and {len(field.options) - MOST_OPTIONS_SHOWN} more; type the one that you want.", "dim")
    if field.answer is not None:
        say(f"Now: {as_text(field.answer)}", "cyan")


def _type(store: Store, job: Job, field: Field) -> bool:
    what = (
        "The file's path"
        if field.kind == "file"
        else "Your answers, with commas"
        if field.kind in SEVERAL
        else "Your answer"
    )
    blank = "" if field.required else f"{BLANK} for blank, "
    dropping = f"{DROP} drops the job, " if field.is_open else ""
    while text := prompts.line(f"{what} ({blank}{dropping}Enter skips, q quits):"):
        if dropping and text.lower() == DROP:
            raise _DropJob
        if text.lower() == "q":
            raise Quit
        text = "" if text == BLANK else text
        try:
            if field.kind == "file":
                return _give(store, job, field, text, "job")
            check_answer(field, text)
            return _give_with_reach(store, job, field, text)
        except BadInput as error:
            warn(error, "red")
    return False


def _give_with_reach(store: Store, job: Job, field: Field, text: str) -> bool:
    # A consent, or a change to one job's answer, reaches further only when the person says so.
    usual: Scope = "job" if field.topic == "consent" or not field.is_open else "everyone"
    reaches: dict[str, Scope] = {"y": "everyone", "e": "employer", "n": "job", ENTER: usual}
    prompt = f"Remember it? y every employer, e this employer, n this job (Enter: {answers.REACH[usual]}):"
    try:
        scope = reaches[prompts.key(prompt, "yen")]
    except Quit:
        _give(store, job, field, text, "job")
        raise
    return _give(store, job, field, text, scope)


def _give(store: Store, job: Job, field: Field, text: str | None, scope: Scope) -> bool:
    done = answers.answer(store, job.id, field.id, text, scope)
    tell(done, f"Kept for {answers.REACH[done.scope]}.")
    return True
