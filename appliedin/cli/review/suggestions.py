"""A job's suggestions on one screen, each beside its source, accepted together with one key."""

from appliedin.answers.source_words import source_words
from appliedin.cli import prompts
from appliedin.cli.output import count, one_line, say, warn
from appliedin.cli.review.triage import drop
from appliedin.errors import AppliedInError
from appliedin.forms import Field, as_text
from appliedin.services import answers
from appliedin.store.job import Job
from appliedin.store.store import Store

_ON_A_SCREEN = 9  # Each has a digit of its own.


def offer_suggestions(store: Store, job: Job) -> set[str]:
    """Gives the ids of the fields whose suggestion the person turned down."""
    fields, refused = answers.suggested(job), set[str]()
    for start in range(0, len(fields), _ON_A_SCREEN):
        page = fields[start : start + _ON_A_SCREEN]
        pressed = _choose(job, page, refused)
        shown = {
            field.id: field.suggestion.value for field in page if field.suggestion and field.id not in refused
        }
        try:
            if pressed == "d":
                drop(store, job)
                break
            if pressed == "y" and shown:
                tell(answers.accept_suggestions(store, job.id, shown), f"Accepted {len(shown)}.")
        except AppliedInError as error:
            warn(error, "red")
    return refused


def _choose(job: Job, page: list[Field], refused: set[str]) -> str:
    digits = "123456789"[: len(page)]
    while True:
        say(f"\n{one_line(job.name)}: {count(len(page), 'suggestion')}", "bold")
        show_suggestions(page, refused)
        pressed = prompts.key(
            "y accept and remember, a number leaves one out, n one by one, d drop the job, q quit:",
            f"ynd{digits}",
        )
        if pressed not in digits:
            return pressed
        refused ^= {page[int(pressed) - 1].id}


def show_suggestions(fields: list[Field], refused: set[str]) -> None:
    for number, field in enumerate(fields, start=1):
        assert field.suggestion
        label = f"{field.section}: {field.label}" if field.section else field.label
        say(f"{number}. {label}{'' if field.required else ' (optional)'}")
        for note in filter(None, (field.help, field.problem)):
            say(f"   {note}", "dim")
        if field.id in refused:
            say("   Left out.", "yellow")
        else:
            say(f"   {as_text(field.suggestion.value)}", "cyan")
            say(f"   from {source_words(field.suggestion.source)}", "dim")


def tell(done: answers.Answered, lead: str) -> None:
    freed = f" That also frees {count(len(done.freed), 'other job')}." if done.freed else ""
    say(f"{lead}{freed}", "green")
    for news in done.news:
        warn(news)
