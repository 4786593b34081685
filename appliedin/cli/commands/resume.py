"""resume: showing, editing, printing and checking it, and the base resumes."""

from pathlib import Path
from typing import Annotated

import typer

from appliedin.cli.commands import tailoring
from appliedin.cli.options import (
    START,
    Json,
    examples,
    follow_changes,
    open_store,
)
from appliedin.cli.output import count, emit, has_terminal, say
from appliedin.errors import BadInput
from appliedin.textfile import typed_path

app = typer.Typer()
resume = typer.Typer(help="Show, edit, print or check your resume.", no_args_is_help=True)
app.add_typer(resume, name="resume", rich_help_panel=START)
app.add_typer(tailoring.app)

Base = Annotated[str, typer.Option(help="Which base resume, if you keep several.")]


@resume.command(epilog=examples("resume show", "resume show --json"))
def show(base: Base = "main", as_json: Json = False) -> None:
    """Show the resume as it was understood."""
    from appliedin.cli.screens.resume import print_resume
    from appliedin.services import base_resumes

    mine = base_resumes.load(open_store(), base)
    emit(mine.as_json()) if as_json else print_resume(mine)


@resume.command(epilog=examples("resume edit"))
def edit(base: Base = "main") -> None:
    """Edit the resume, as JSON Resume, in $EDITOR. Without a terminal, print its path."""
    from appliedin.cli.prompts import edit_until_valid
    from appliedin.graph.inputs import NO_RESUME
    from appliedin.resume.importers.json_resume import resume_from_json
    from appliedin.services import base_resumes
    from appliedin.services.fact_files import resume_text
    from appliedin.services.onboarding import save_resume
    from appliedin.textfile import decode

    store = open_store()
    path = store.home.resume
    if not path.exists():
        raise BadInput(NO_RESUME)
    is_main = base == base_resumes.MAIN
    before = decode(path.read_bytes()) if is_main else resume_text(base_resumes.load(store, base))
    if not has_terminal() and not is_main:
        raise BadInput(
            "Save it with `resume show --json --base NAME`, edit that, and use `resume add NAME FILE`."
        )
    if not has_terminal():
        say(path)
    elif edited := edit_until_valid(before, path.with_name("resume-edit.json"), resume_from_json):
        save_resume(store, edited) if is_main else base_resumes.save(
            store, base, resume_from_json(edited, base)
        )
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


@resume.command(epilog=examples("resume check rewritten.docx", "resume check --prose letter.txt"))
def check(
    file: Annotated[Path, typer.Argument(help="In any format that `init` reads.")],
    prose: Annotated[
        bool, typer.Option("--prose", help="It is an essay, a letter or a summary, as plain text.")
    ] = False,
    base: Base = "main",
    as_json: Json = False,
) -> None:
    """Check a resume or a text written elsewhere against your resume and notes. Exits 1 on any finding."""
    from appliedin.services.checking import check_prose, check_resume

    findings = (check_prose if prose else check_resume)(open_store(), typed_path(file), base)
    if as_json:
        emit({"findings": [finding.model_dump() for finding in findings]})
    else:
        for finding in findings:
            say(finding.text)
            say(f"  {finding.verdict}: {finding.reason}", "red" if finding.verdict == "refused" else "yellow")
        refused = sum(finding.verdict == "refused" for finding in findings)
        tally = f"{count(len(findings), 'finding')}: {refused} refused, {len(findings) - refused} unverified."
        say(tally if findings else "Every line is supported by your resume.", "bold")
    raise typer.Exit(1 if findings else 0)


@resume.command(epilog=examples("resume add teaching teaching-resume.pdf"))
def add(
    name: Annotated[str, typer.Argument(help="What to call it.")],
    file: Annotated[Path, typer.Argument(help="In any format that `init` reads.")],
    as_json: Json = False,
) -> None:
    """Keep another base resume. Each job is tailored from the one that fits it best."""
    from appliedin.services import base_resumes

    store = open_store()
    notes = base_resumes.add(store, name, typed_path(file))
    follow_changes(store)
    if as_json:
        emit({"bases": base_resumes.names(store), "notes": notes})
    else:
        say("\n".join([*notes, f'Kept. See how it was read with `appliedin resume show --base "{name}"`.']))


@resume.command(epilog=examples("resume remove teaching"))
def remove(
    name: Annotated[str, typer.Argument(help="As `resume list` shows it.")], as_json: Json = False
) -> None:
    """Remove a base resume. Its waiting jobs are tailored from another."""
    from appliedin.services import base_resumes

    store = open_store()
    base_resumes.remove(store, name)
    follow_changes(store)
    emit({"bases": base_resumes.names(store)}) if as_json else say("Removed.")


@resume.command("list", epilog=examples("resume list"))
def list_bases(as_json: Json = False) -> None:
    """List your base resumes."""
    from appliedin.services import base_resumes

    names = base_resumes.names(open_store())
    emit({"bases": names}) if as_json else say("\n".join(names))


@resume.command(epilog=examples("resume wording", "resume wording --forget 4"))
def wording(
    forget: Annotated[int | None, typer.Option(help="The id of one that should not be used again.")] = None,
    as_json: Json = False,
) -> None:
    """List the wording that you have accepted, which later jobs use without asking."""
    from appliedin.services import acceptance

    store = open_store()
    if forget is not None:
        acceptance.forget_wording(store, forget)
    kept = acceptance.kept_wording(store)
    if as_json:
        emit({"wording": [each.model_dump() for each in kept]})
    else:
        say("\n".join(f"{each.id:>4}  {each.text}" for each in kept) or "You have accepted no wording yet.")
