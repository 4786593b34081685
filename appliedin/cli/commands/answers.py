"""answers, and keep."""

from typing import Annotated

import typer

from appliedin.cli.options import DECIDE, JobId, Json, examples, fresh_store, open_store
from appliedin.cli.output import console, emit, has_terminal, say, text, warn
from appliedin.errors import BadInput

app = typer.Typer()
answers = typer.Typer(epilog=examples("answers", "answers edit 4 No", "answers forget 4"))
app.add_typer(answers, name="answers", rich_help_panel=DECIDE)

AnswerId = Annotated[int, typer.Argument(metavar="ANSWER_ID", help="From `appliedin answers`.")]


@answers.callback(invoke_without_command=True)
def kept(context: typer.Context, as_json: Json = False) -> None:
    """List, edit and forget the answers that you have given."""
    if context.invoked_subcommand is None:
        list_answers(as_json)


@answers.command("list", epilog=examples("answers list --json"))
def list_answers(as_json: Json = False) -> None:
    """List your kept answers and how far each reaches."""
    from rich.table import Table

    from appliedin.forms import as_text

    everything = open_store().answers.all()
    if as_json:
        emit([answer.model_dump(mode="json") | {"id": str(answer.id)} for answer in everything])
        return
    table = Table("ID", "Question", "Answer", "For", box=None, pad_edge=False)
    for answer in everything:
        reach = {"job": f"job {answer.job_id}", "employer": answer.company, "everyone": "every employer"}
        value = "counted from the day, by your notice" if answer.worked_out else as_text(answer.value)
        table.add_row(*map(text, (answer.id, answer.label, value or "(blank)", reach[answer.scope])))
    console().print(table if everything else "You have given no answers yet.")


@answers.command(epilog=examples('answers edit 4 "3 weeks"'))
def edit(answer_id: AnswerId, value: str, as_json: Json = False) -> None:
    """Change a kept answer. Waiting applications follow."""
    from appliedin.services.answers import edit_kept

    _tell(edit_kept(open_store(), answer_id, value), "Changed. Waiting applications follow.", as_json)


@answers.command(epilog=examples("answers forget 4"))
def forget(answer_id: AnswerId, as_json: Json = False) -> None:
    """Forget a kept answer. Waiting applications that used it ask again."""
    from appliedin.services.answers import forget_kept

    _tell(forget_kept(open_store(), answer_id), "Forgotten.", as_json)


@answers.command(epilog=examples("answers model", "answers model --yes", "answers model --remove"))
def model(
    yes: Annotated[bool, typer.Option("--yes", help="Fetch it without asking.")] = False,
    remove: Annotated[bool, typer.Option("--remove", help="Delete it.")] = False,
    as_json: Json = False,
) -> None:
    """Fetch a small local model that recognises more wordings. It is optional, and only ever suggests."""
    from appliedin.cli import prompts
    from appliedin.services import suggestion_model

    store = open_store()
    if remove:
        suggestion_model.remove(store)
    elif not suggestion_model.is_installed(store):
        if not yes and (as_json or not has_terminal()):
            raise BadInput(f"{suggestion_model.OFFER} Add --yes to agree.")
        if yes or prompts.confirm(f"{suggestion_model.OFFER} Fetch it?"):
            suggestion_model.install(store)
    installed = suggestion_model.is_installed(store)
    message = "Suggestions use the local model." if installed else "Suggestions use no local model."
    emit({"installed": installed}) if as_json else say(message)


@answers.command(epilog=examples("answers accept 3"))
def accept(job_id: JobId, as_json: Json = False) -> None:
    """Accept and remember every suggested answer of a job. This is never an approval."""
    from appliedin.cli.review.suggestions import show_suggestions, tell
    from appliedin.cli.screens.rows import report
    from appliedin.services.answers import accept_suggestions, suggested

    store = fresh_store(job_id)
    fields = suggested(store.jobs.get(job_id))
    done = accept_suggestions(
        store, job_id, {one.id: one.suggestion.value for one in fields if one.suggestion}
    )
    if not as_json:
        show_suggestions(fields, set())
        tell(done, f"Accepted {len(fields)}.")
    report(store, done.job, as_json)


@app.command(rich_help_panel=DECIDE, epilog=examples("keep 3"))
def keep(job_id: JobId, as_json: Json = False) -> None:
    """Keep a job, so that review asks its questions without offering it first."""
    from appliedin.cli.screens.rows import report
    from appliedin.services import triage

    store = fresh_store(job_id)
    report(store, triage.keep(store, job_id), as_json)


def _tell(outdated: list[str], message: str, as_json: bool) -> None:
    for news in outdated:
        warn(news)
    emit({"outdated": outdated}) if as_json else say(message)
