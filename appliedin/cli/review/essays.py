"""An essay or a cover letter at review: its draft, the editor, and the one-line question for a motive."""

from appliedin.cli import prompts
from appliedin.cli.output import console, one_line, say, warn
from appliedin.cli.review.triage import drop
from appliedin.cli.screens.brief import print_brief
from appliedin.cli.screens.marked import draft_lines
from appliedin.errors import BadInput
from appliedin.forms import Field
from appliedin.graph.research.briefs import is_about_employer
from appliedin.llm.settings import ModelSettings
from appliedin.resume.drafts import Draft
from appliedin.services import acceptance, answers, briefs, essays, resume_edits
from appliedin.services.writing_json import draft_view
from appliedin.store.job import Job
from appliedin.store.store import Store

CUT_LINE = "# ---- Write above this line. It, and all below it, is not sent. ----"


def write_essay(store: Store, job: Job, field: Field) -> bool:
    """False if the person passes it over."""
    brief = briefs.brief_view(store, job) if is_about_employer(field, job.posting.company) else None
    if brief and (brief["claims"] or brief["warnings"] or brief["contradictions"]):
        print_brief(brief)
    while True:
        draft = job.dossier.drafts.get(field.id) if field.answer is None else None
        if draft and draft.sentences:
            console().print(draft_lines(draft_view(field.id, draft), "Your answer", pending=True))
        choices = _choices(job, field, draft)
        menu = ", ".join(f"{key} {meaning}" for key, meaning in choices.items())
        console().print(menu, markup=False, highlight=False)
        pressed = prompts.key("Enter skip, q quit:", "".join(choices))
        if pressed == "a" and draft:
            acceptance.accept(store, job.id, [draft.key])
            say("Accepted. Its wording is kept for later jobs.", "green")
            return True
        if pressed == "d":
            drop(store, job)
            return True
        if pressed not in ("m", "n"):
            return _edit(store, job, field) if pressed == "e" else pressed == "t" and _type(store, job, field)
        if pressed == "m":
            resume_edits.draft(store, job.id, field.id)
        elif draft and (note := prompts.line(f"{one_line(draft.needs)} One line, kept in your notes:")):
            essays.add_note(store, note, job.id, field.id)
        job = store.jobs.get(job.id)
        field = answers.find_field(job, field.id)
        if field.answer is not None:
            console().print(
                draft_lines(draft_view(field.id, job.dossier.drafts[field.id]), "Your answer", pending=False)
            )
            return True
        warn(field.problem)


def _choices(job: Job, field: Field, draft: Draft | None) -> dict[str, str]:
    choices = {"a": "accept it"} if field.id in acceptance.pending_drafts(job) else {}
    if draft and draft.needs and essays.can_draft(field):
        say(draft.needs, "cyan")
        choices["n"] = "answer that in a line for a better draft"
    limit = f" (up to {field.max_length} characters)" if field.max_length else ""
    choices["e"] = f"write it in your editor{limit}"
    choices["t"] = "give a file" if field.kind == "file" else "type it here"
    if field.answer is None and essays.can_draft(field):
        choices["m"] = (
            "have the model draft it" if ModelSettings.from_env() else "assemble one from your own words"
        )
    if field.is_open:
        choices["d"] = "drop the job"
    return choices


def editor_notes(material: essays.EssayHelp, draft: Draft | None) -> str:
    """What stands under the cut line in the editor."""
    marked = [each for each in draft.sentences if not each.settled] if draft else []
    parts = {
        "The question": [
            material.question,
            material.help,
            f"Limit: {material.limit:,} characters." if material.limit else "",
        ],
        "The employer asks for your own words": ["Use no AI for this."] * material.own_words_only,
        "Check these sentences of the draft": [
            f"{each.text} ({each.reason})" for each in marked if each.acceptable
        ],
        "Left out of the draft": [f"{each.text} ({each.reason})" for each in marked if not each.acceptable],
        "Lines of yours that bear on it": [f"- {line.text}" for line in material.lines],
    }
    for earlier in material.earlier:
        parts[f'Your answer to "{one_line(earlier.question)}" for {one_line(earlier.employer)}'] = [
            earlier.text
        ]
    blocks = (f"# {title}:\n" + "\n".join(filter(None, lines)) for title, lines in parts.items() if lines)
    return "\n\n".join([CUT_LINE, *blocks]) + "\n"


def _edit(store: Store, job: Job, field: Field) -> bool:
    material = essays.essay_help(store, job, field)
    notes = editor_notes(material, job.dossier.drafts.get(field.id))
    path, text = store.home.job(job.id) / "writing.txt", material.text
    while True:
        saved = prompts.edit(f"{text}\n\n{notes}", path).replace("\r\n", "\n")
        # If the cut line was deleted, the notes under it still begin with the question.
        text = saved.partition(CUT_LINE)[0].partition("# The question:\n")[0].strip()
        # Leaving the editor with no change accepts no draft.
        if text in ("", material.text):
            path.unlink()
            say("The text is as it was, so nothing was saved.", "dim")
            return False
        try:
            answers.answer(store, job.id, field.id, text, "job")
        except BadInput as error:
            warn(error, "red")
            if not prompts.confirm("Edit it again?"):
                say(f"Your text is kept in {path}.")
                return False
        else:
            path.unlink()
            say("Kept for this job.", "green")
            return True


def _type(store: Store, job: Job, field: Field) -> bool:
    what = "The file's path" if field.kind == "file" else "Your answer"
    while text := prompts.line(f"{what} ({'' if field.required else '- for blank, '}Enter skips, q quits):"):
        if text.lower() == "q":
            raise prompts.Quit
        try:
            answers.answer(store, job.id, field.id, "" if text == "-" else text, "job")
        except BadInput as error:
            warn(error, "red")
        else:
            say("Kept for this job.", "green")
            return True
    return False
