"""resume, and tailor."""

from pathlib import Path
from typing import Annotated

import typer

from appliedin.cli.options import (
    DECIDE,
    START,
    JobId,
    Json,
    examples,
    follow_changes,
    fresh_store,
    open_store,
)
from appliedin.cli.output import console, count, emit, has_terminal, say
from appliedin.errors import BadInput
from appliedin.textfile import typed_path

app = typer.Typer()
resume = typer.Typer(help="Show, edit, print or check your resume.", no_args_is_help=True)
app.add_typer(resume, name="resume", rich_help_panel=START)


@resume.command(epilog=examples("resume show", "resume show --json"))
def show(as_json: Json = False) -> None:
    """Show the resume as it was understood."""
    from appliedin.cli.screens.resume import print_resume
    from appliedin.graph.inputs import stored_resume
    from appliedin.store.home import Home

    mine = stored_resume(Home.locate())
    emit(mine.as_json()) if as_json else print_resume(mine)


@resume.command(epilog=examples("resume edit"))
def edit() -> None:
    """Edit the resume, as JSON Resume, in $EDITOR. Without a terminal, print its path."""
    from appliedin.cli.prompts import edit_until_valid
    from appliedin.graph.inputs import NO_RESUME
    from appliedin.resume.importers.json_resume import resume_from_json
    from appliedin.services.onboarding import save_resume
    from appliedin.textfile import decode

    store = open_store()
    path = store.home.resume
    if not path.exists():
        raise BadInput(NO_RESUME)
    if not has_terminal():
        say(path)
    elif edited := edit_until_valid(
        decode(path.read_bytes()), path.with_name("resume-edit.json"), resume_from_json
    ):
        save_resume(store, edited)
        follow_changes(store)
        say("Saved. Waiting applications follow it.")


@resume.command(epilog=examples("resume render", "resume render --docx --folder out"))
def render(
    folder: Annotated[
        Path, typer.Option(help="Where to put it. A file of the same name is never replaced.")
    ] = Path(),
    docx: Annotated[bool, typer.Option("--docx", help="A Word file instead of a PDF.")] = False,
    as_json: Json = False,
) -> None:
    """Set your resume, untailored, in the theme of your profile."""
    from appliedin.services.preview import render_untailored
    from appliedin.store.home import Home

    path = render_untailored(Home.locate(), typed_path(folder), docx)
    emit({"path": str(path)}) if as_json else say(path)


@resume.command(epilog=examples("resume check rewritten.docx"))
def check(
    file: Annotated[Path, typer.Argument(help="In any format that `init` reads.")], as_json: Json = False
) -> None:
    """Check a resume rewritten anywhere else against yours. Exits 1 on any finding."""
    from appliedin.graph.inputs import stored_resume
    from appliedin.resume.guard.whole import check_file
    from appliedin.store.home import Home

    findings = check_file(stored_resume(Home.locate()), typed_path(file))
    if as_json:
        emit({"findings": [{"text": finding.text, "reason": finding.reason} for finding in findings]})
    else:
        for finding in findings:
            say(finding.text)
            say(f"  {finding.reason}", "red")
        say(
            f"{count(len(findings), 'finding')}." if findings else "Every line is supported by your resume.",
            "bold",
        )
    raise typer.Exit(1 if findings else 0)


@app.command(
    rich_help_panel=DECIDE,
    epilog=examples(
        "tailor 3", "tailor 3 work.0.2 --undo", 'tailor 3 work.0.2 "New words"', "tailor 3 --original"
    ),
)
def tailor(
    job_id: JobId,
    line: Annotated[str | None, typer.Argument(help="A line's id, as this command lists them.")] = None,
    words: Annotated[str | None, typer.Argument(help="Your wording for that line.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Put the line back as your resume has it.")] = False,
    vouch: Annotated[
        bool, typer.Option("--vouch", help="Use your wording though the truth guard objects.")
    ] = False,
    original: Annotated[
        bool | None,
        typer.Option("--original/--tailored", help="Send your own file untouched, or the tailored one."),
    ] = None,
    as_json: Json = False,
) -> None:
    """See, undo or rewrite the changes to one job's resume, or send your original file instead."""
    from appliedin.cli.screens.changes import change_lines
    from appliedin.cli.screens.rows import report
    from appliedin.services import job_json, resume_edits

    store = fresh_store(job_id)
    if (line is not None) != (undo or words is not None) or (undo and words is not None):
        raise BadInput("Give a line's id with either your words or --undo.")
    if original is not None:
        resume_edits.use_original(store, job_id, original)
    if line is not None and words is not None:
        try:
            resume_edits.rewrite(store, job_id, line, words, vouched=vouch)
        except resume_edits.Unsupported as error:
            raise BadInput(
                f"{error} If it is true, add it with `appliedin resume edit`, or pass --vouch."
            ) from None
    elif line is not None:
        resume_edits.undo(store, job_id, line)
    job = store.jobs.get(job_id)
    if not as_json:
        for line_id, current in (
            resume_edits.lines(store, job).items() if line is None and original is None else ()
        ):
            say(f"{line_id:<12}{current}")
        console().print(change_lines(job_json.job_view(store, job)["changes"]))
    report(store, job, as_json)
