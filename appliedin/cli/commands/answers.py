"""answers, and draft."""

from typing import Annotated

import typer

from appliedin.cli.options import DECIDE, JobId, Json, examples, open_store
from appliedin.cli.output import console, emit, say, text, warn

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
        table.add_row(
            *map(text, (answer.id, answer.label, as_text(answer.value) or "(blank)", reach[answer.scope]))
        )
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


def _tell(outdated: list[str], message: str, as_json: bool) -> None:
    for news in outdated:
        warn(news)
    emit({"outdated": outdated}) if as_json else say(message)


@app.command(rich_help_panel=DECIDE, epilog=examples("draft 3", "draft 3 cover-letter"))
def draft(
    job_id: JobId,
    question_id: Annotated[str | None, typer.Argument(help="Only this one.")] = None,
    as_json: Json = False,
) -> None:
    """Have the model draft a job's blank essays or cover letter, from your resume and notes alone."""
    from appliedin.cli.screens.rows import report
    from appliedin.services import resume_edits

    store = open_store()
    job = resume_edits.draft(store, job_id, question_id)
    for field in [] if as_json else job.dossier.fields:
        if field.draft or field.id in job.dossier.refused_drafts:
            say(field.label, "bold")
            say(job.dossier.written[field.id].text if field.draft else job.dossier.refused_drafts[field.id])
    report(store, job, as_json)
