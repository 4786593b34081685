"""Changing one job's resume at review."""

from appliedin.cli import prompts
from appliedin.cli.output import console, one_line, say, warn
from appliedin.cli.screens.marked import proposal_lines
from appliedin.errors import BadInput
from appliedin.services import acceptance, base_resumes, resume_edits
from appliedin.services.writing_json import proposal_view
from appliedin.store.job import Job
from appliedin.store.store import Store


def edit_resume(store: Store, job: Job) -> None:
    lines = _list_lines(store, job)
    files = "o sends your original file, t the tailored one" if resume_edits.has_original(store) else ""
    bases = "r another base resume" if len(base_resumes.names(store)) > 1 else ""
    others = "; ".join(filter(None, ("Its number (* changed, - left out)", "a adds a bullet", files, bases)))
    chosen = prompts.line(f"Which line? {others}:").lower()
    if chosen in ("o", "t"):
        resume_edits.use_original(store, job.id, chosen == "o")
    elif chosen == "a":
        _add(store, job)
    elif chosen == "r":
        if name := prompts.line(f"Which of {', '.join(base_resumes.names(store))}?"):
            base_resumes.choose(store, job.id, name)
    elif chosen:
        _edit_line(store, job, lines[_number(chosen, len(lines), "line") - 1])


def pick_proposals(store: Store, job: Job) -> None:
    """One by one, for a person who wants some of the suggestions and not all."""
    keys: dict[str, list[str]] = {"y": [], "n": [], prompts.ENTER: []}
    for proposal in job.dossier.proposals:
        console().print(proposal_lines([proposal_view(proposal)], titled=False))
        keys[prompts.key("y accept, n keep your own, Enter later:", "yn")].append(proposal.key)
    if keys["y"]:
        acceptance.accept(store, job.id, keys["y"])
    if keys["n"]:
        acceptance.reject(store, job.id, keys["n"])


def _list_lines(store: Store, job: Job) -> list[str]:
    ids: list[str] = []
    for role in resume_edits.outline(store, job):
        say(one_line(role.title), "bold")
        for line in role.lines:
            ids.append(line.id)
            mark = "-" if line.left_out else "*" if line.changed else " "
            say(f"{len(ids):>3}{mark} {line.text or '(none)'}")
    for change in job.dossier.changes:
        if change.id not in ids:
            ids.append(change.id)
            say(f"{len(ids):>3}* {change.where}: {change.after}")
    return ids


def _number(typed: str, most: int, what: str) -> int:
    if not typed.isdecimal() or not 1 <= int(typed) <= most:
        raise BadInput(f"There is no {what} {typed}. Give a number from 1 to {most}.")
    return int(typed)


def _for_good() -> bool:
    return prompts.confirm("For every job, in your resume itself?")


def _add(store: Store, job: Job) -> None:
    roles = resume_edits.outline(store, job)[1:]
    for number, role in enumerate(roles, 1):
        say(f"{number:>3}  {one_line(role.title)}")
    if chosen := prompts.line("To which role? Its number:"):
        role = roles[_number(chosen, len(roles), "role") - 1]
        if words := prompts.line("The bullet:"):
            resume_edits.add_bullet(store, job.id, role.id, words, for_good=_for_good())


def _edit_line(store: Store, job: Job, line_id: str) -> None:
    words = prompts.line(
        "Your wording (u undoes the change, d drops it, a number moves it there, Enter keeps it):"
    )
    if words.lower() == "u":
        resume_edits.undo(store, job.id, line_id)
    elif words.lower() == "d":
        resume_edits.drop_bullet(store, job.id, line_id, for_good=_for_good())
    elif words.isdecimal():
        resume_edits.move_bullet(store, job.id, line_id, int(words), for_good=_for_good())
    elif words:
        try:
            resume_edits.rewrite(store, job.id, line_id, words)
        except resume_edits.Unsupported as error:
            warn(error)
            if prompts.confirm("Is it true, and do you want it anyway?"):
                resume_edits.rewrite(store, job.id, line_id, words, vouched=True)
