"""tailor, draft, accept and gaps: one job's resume and drafts, and what the queue asks of the resume."""

from contextlib import suppress
from dataclasses import asdict
from typing import Annotated

import typer

from appliedin.cli.options import DECIDE, JobId, Json, examples, fresh_store
from appliedin.cli.output import console, emit, has_terminal, one_line, say
from appliedin.errors import BadInput

app = typer.Typer()


@app.command(
    rich_help_panel=DECIDE,
    epilog=examples(
        "tailor 3",
        "tailor 3 work.0.2 --undo",
        'tailor 3 work.0.2 "New words"',
        'tailor 3 work.0 "A new bullet" --add --for-good',
        "tailor 3 work.0.4 --move 1",
        "tailor 3 --original",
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
    add: Annotated[
        bool, typer.Option("--add", help="Add your words as a bullet. Give the role's id.")
    ] = False,
    drop: Annotated[bool, typer.Option("--drop", help="Leave the line out.")] = False,
    move: Annotated[
        int | None, typer.Option(help="Move the bullet to this place in its role, from 1.")
    ] = None,
    for_good: Annotated[
        bool, typer.Option("--for-good", help="Change your resume itself, for every job.")
    ] = False,
    base: Annotated[
        str | None, typer.Option(help='Tailor from this base resume, or from the "best".')
    ] = None,
    original: Annotated[
        bool | None,
        typer.Option("--original/--tailored", help="Send your own file untouched, or the tailored one."),
    ] = None,
    as_json: Json = False,
) -> None:
    """See, undo or make changes to one job's resume, or send your original file instead."""
    from appliedin.cli.screens.changes import change_lines
    from appliedin.cli.screens.marked import proposal_lines
    from appliedin.cli.screens.rows import report
    from appliedin.services import base_resumes, job_json, resume_edits

    store = fresh_store(job_id)
    actions = undo + drop + (words is not None) + (move is not None)
    if actions != (line is not None) or (add and words is None) or (for_good and (undo or not actions)):
        raise BadInput("Give a line's id with either your words or --undo, --drop or --move.")
    if base is not None:
        base_resumes.choose(store, job_id, None if base == "best" else base)
    if original is not None:
        resume_edits.use_original(store, job_id, original)
    if line is not None and words is not None and add:
        resume_edits.add_bullet(store, job_id, line, words, for_good=for_good)
    elif line is not None and words is not None:
        try:
            resume_edits.rewrite(store, job_id, line, words, vouched=vouch, for_good=for_good)
        except resume_edits.Unsupported as error:
            raise BadInput(
                f"{error} If it is true, add it with `appliedin resume edit`, or pass --vouch."
            ) from None
    elif line is not None and move is not None:
        resume_edits.move_bullet(store, job_id, line, move, for_good=for_good)
    elif line is not None and drop:
        resume_edits.drop_bullet(store, job_id, line, for_good=for_good)
    elif line is not None:
        resume_edits.undo(store, job_id, line)
    job = store.jobs.get(job_id)
    if not as_json:
        for role in resume_edits.outline(store, job) if (line, original, base) == (None, None, None) else ():
            if role.id != "summary":
                say(f"{role.id:<12}{one_line(role.title)}", "bold")
            for each in role.lines:
                say(f"{each.id:<12}{'(left out) ' * each.left_out}{each.text or '(none)'}")
        view = job_json.job_view(store, job)
        console().print(change_lines(view["changes"]), proposal_lines(view["proposals"]))
    report(store, job, as_json)


@app.command(
    rich_help_panel=DECIDE, epilog=examples("accept 3", "accept 3 9f2c41d07b6e", "accept 3 9f2c41d07b6e --no")
)
def accept(
    job_id: JobId,
    keys: Annotated[
        list[str] | None, typer.Argument(help="The keys of what you have read, as this command lists them.")
    ] = None,
    no: Annotated[bool, typer.Option("--no", help="Turn them down, and keep your own words.")] = False,
    as_json: Json = False,
) -> None:
    """Read a job's unverified lines and drafts beside their sources, and accept them. Sends nothing."""
    from appliedin.cli import prompts
    from appliedin.cli.screens.marked import marked_parts
    from appliedin.cli.screens.rows import report
    from appliedin.services import acceptance, job_json

    store = fresh_store(job_id)
    job = store.jobs.get(job_id)
    if not keys and not as_json and (pending := acceptance.pending_keys(job)):
        console().print(*marked_parts(job_json.job_view(store, job), keys=True), sep="")
        if not has_terminal():
            say(f"\nTo accept them all: appliedin accept {job.id} {' '.join(pending)}")
        elif prompts.confirm(f"\n{'Turn down' if no else 'Accept'} them all?"):
            keys = pending
    elif not keys and not as_json:
        say("Nothing waits for you to accept it.")
    if keys:
        job = (acceptance.reject if no else acceptance.accept)(store, job_id, keys)
    report(store, job, as_json)


@app.command(
    rich_help_panel=DECIDE,
    epilog=examples(
        "gaps",
        'gaps netsuite work.0 "Closed the books in NetSuite"',
        "gaps netsuite skills",
        "gaps netsuite --no",
    ),
)
def gaps(
    key: Annotated[str | None, typer.Argument(help="A gap's key, as this command lists them.")] = None,
    where: Annotated[str | None, typer.Argument(help='A role\'s id, "skills" or "certificates".')] = None,
    words: Annotated[str, typer.Argument(help="What you did with it, as a bullet.")] = "",
    no: Annotated[bool, typer.Option("--no", help="You do not have it. It is not asked again.")] = False,
    reset: Annotated[
        bool, typer.Option("--reset", help="Ask again about those that you said no to.")
    ] = False,
    limit: Annotated[int, typer.Option(min=1, help="How many to ask about.")] = 5,
    as_json: Json = False,
) -> None:
    """Answer for what your waiting jobs ask and your resume lacks. Your answer joins the resume."""
    from appliedin.cli.prompts import Quit
    from appliedin.cli.review.gaps import ask_gaps, describe
    from appliedin.services import gaps as service

    store = fresh_store()
    if (key is not None) != (no or where is not None) or (no and where):
        raise BadInput("Give a gap's key with either a place or --no.")
    if reset:
        store.writing.forget_dismissed_gaps()
    if key and where:
        service.answer_gap(store, key, where, words)
    elif key:
        service.dismiss_gap(store, key)
    found = service.open_gaps(store, limit)
    if as_json:
        emit(
            {
                "gaps": [asdict(gap) | {"question": gap.question} for gap in found],
                "places": service.places(store),
            }
        )
    elif key:
        say("It is not asked again." if no else "Added to your resume. Waiting jobs are scored again.")
    elif not found:
        say("No waiting job has a gap to ask about.")
    elif has_terminal():
        with suppress(Quit):
            ask_gaps(store, limit)
    else:
        for gap in found:
            say(f"{gap.key}  {one_line(gap.question)} ({describe(gap)})")
        say(
            "Places: "
            + "; ".join(f"{place} ({one_line(label)})" for place, label in service.places(store).items()),
            "dim",
        )


@app.command(
    rich_help_panel=DECIDE,
    epilog=examples(
        "draft 3", "draft 3 cover-letter", 'draft 3 --note "I want to work on payments because..."'
    ),
)
def draft(
    job_id: JobId,
    question_id: Annotated[str | None, typer.Argument(help="Only this one.")] = None,
    note: Annotated[
        str | None, typer.Option(help="A motive or a story to draw on. It is kept in your notes.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Draft a job's blank essays or cover letter from your resume and notes. A letter needs no model."""
    from appliedin.cli.screens.marked import draft_lines
    from appliedin.cli.screens.rows import report
    from appliedin.services import acceptance, essays, resume_edits
    from appliedin.services.writing_json import draft_view

    store = fresh_store(job_id)
    if note is None:
        resume_edits.draft(store, job_id, question_id)
    else:
        essays.add_note(store, note, job_id, question_id)
    job = store.jobs.get(job_id)
    for field in [] if as_json else job.dossier.fields:
        made = job.dossier.drafts.get(field.id)
        if made and made.sentences:
            console().print(
                draft_lines(draft_view(field.id, made), field.label, pending=field.answer is None)
            )
        if problem := job.dossier.refused_drafts.get(field.id):
            say(f"{one_line(field.label)}: {problem}", "yellow")
        if made and made.needs:
            say(f"{made.needs} Answer with --note for a better draft.", "cyan")
    if not as_json and acceptance.pending_drafts(job):
        say(f"Accept it with `appliedin accept {job.id}`.")
    report(store, job, as_json)
