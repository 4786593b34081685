"""Changing one job's resume at review."""

from appliedin.cli import prompts
from appliedin.cli.output import say, warn
from appliedin.errors import BadInput
from appliedin.services import resume_edits
from appliedin.store.job import Job
from appliedin.store.store import Store


def edit_resume(store: Store, job: Job) -> None:
    changed = {change.id: change.after for change in job.dossier.changes}
    wordable = resume_edits.lines(store, job)
    lines = list((changed | wordable).items())
    for number, (line_id, words) in enumerate(lines, start=1):
        say(f"{number:>3}{'*' if line_id in changed else ' '} {words}")
    chosen = prompts.line(
        "Which line? Its number (* changed); o sends your original file, t the tailored one:"
    ).lower()
    if chosen in ("o", "t"):
        resume_edits.use_original(store, job.id, chosen == "o")
    elif chosen.isdecimal() and 1 <= int(chosen) <= len(lines):
        _edit_line(store, job, lines[int(chosen) - 1][0])
    elif chosen:
        raise BadInput(f"There is no line {chosen}. Give a number from 1 to {len(lines)}.")


def _edit_line(store: Store, job: Job, line_id: str) -> None:
    words = prompts.line("Your wording (u undoes the change, Enter keeps it):")
    if words.lower() == "u":
        resume_edits.undo(store, job.id, line_id)
    elif words:
        try:
            resume_edits.rewrite(store, job.id, line_id, words)
        except resume_edits.Unsupported as error:
            warn(error)
            if prompts.confirm("Is it true, and do you want it anyway?"):
                resume_edits.rewrite(store, job.id, line_id, words, vouched=True)
