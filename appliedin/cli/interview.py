"""The first-run questions, in the terminal."""

from contextlib import suppress

from appliedin.cli import prompts
from appliedin.cli.output import say, warn
from appliedin.errors import BadInput
from appliedin.graph.inputs import stored_profile, stored_resume
from appliedin.services.setup import SetupQuestion, save_setup, setup_questions, setup_values
from appliedin.store.store import Store

CLEAR = "-"


def interview(store: Store) -> None:
    """Ending the input keeps what was answered so far."""
    say("\nA few facts that most forms ask.", "bold")
    say(f"Enter takes what is in brackets, or skips; {CLEAR} clears it.", "dim")
    resume, person = stored_resume(store.home), stored_profile(store.home).person
    # What was just corrected on the screen before is not asked again.
    replies = {f"person.{key}": str(value) for key, value in person.model_dump(exclude_none=True).items()}
    try:
        with suppress(prompts.Quit):
            while waiting := [each for each in setup_questions(resume, replies) if each.key not in replies]:
                replies[waiting[0].key] = _ask(waiting[0], replies)
    finally:
        for note in save_setup(store, replies):
            warn(note)


def _ask(question: SetupQuestion, replies: dict[str, str]) -> str:
    while True:
        reply = prompts.line(question.prompt + (" (y/n)" if question.choices else ""), question.default)
        reply = "" if reply == CLEAR else reply
        try:
            setup_values(replies | {question.key: reply})
        except BadInput as error:
            warn(error, "red")
        else:
            return reply
