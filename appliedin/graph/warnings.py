"""What the person should know before they approve."""

from appliedin.answers.warnings import knock_outs
from appliedin.forms import Field, UnreadControl, as_text
from appliedin.graph.fingerprints import file_hash
from appliedin.graph.inputs import Inputs
from appliedin.resume.schema import UNPLACED_TITLE
from appliedin.store.job import Job

_VERDICTS = {
    "unreviewed": "The resume is unreviewed: the critic gave no verdict. Read its changes.",
    "cut_short": "Tailoring was cut short, so the resume is unreviewed. Read its changes.",
    "out_of_rounds": "The critic was not satisfied after two rounds. Read the resume's changes.",
}

_BEGUN = (
    "The site already has the first pages. Any that it may have filed are not sent again. "
    "If it has emailed you a confirmation, use `appliedin mark {id} applied` instead."
)
_FORESEEN = (
    "The questions of the later pages are those that Workday publishes, and each answer "
    "goes only if a page asks for it in these words. Anything else comes back to you."
)
NO_SUBMIT = "No button that submits this form was found. You may have to finish it by hand."


def cautions(job: Job, inputs: Inputs) -> list[str]:
    fields = job.dossier.fields
    given = [field for field in fields if field.answer is not None]
    return [
        *_eligibility(job, inputs),
        *_about("A model drafted", [field for field in given if field.draft]),
        *_about(
            "You consent to", [field for field in given if field.topic == "consent" and field.answer != "No"]
        ),
        *(
            f'The page filled in: {field.label} ("{as_text(field.answer)}")'
            for field in given
            if field.source == "prefilled by the page"
        ),
        *map(_unread, job.dossier.form.unread if job.dossier.form else []),
        *_resume(job, inputs),
        *_form(job),
    ]


def _eligibility(job: Job, inputs: Inputs) -> list[str]:
    """The form's own questions may say what the posting does, and that is said once."""
    found, fit = knock_outs(job.dossier.fields, inputs.context(job)), job.dossier.fit
    for obstacle in inputs.obstacles(job):
        if not any(warning.startswith(obstacle.reason) for warning in found):
            found.append(str(obstacle))
    return [*found, fit.summary] if fit and fit.unread else found


def _about(lead: str, fields: list[Field]) -> list[str]:
    return [f"{lead}: {field.label}" for field in fields]


def _unread(control: UnreadControl) -> str:
    if control.value:
        fate = f'The page would send its own value, "{control.value}".'
    else:
        fate = "The site requires it, and may refuse the form." if control.required else "It stays empty."
    return f'AppliedIn cannot fill "{control.label}". {fate}'


def _resume(job: Job, inputs: Inputs) -> list[str]:
    dossier = job.dossier
    found = list(dossier.render_notes)
    if dossier.upload and file_hash(dossier.upload.path) != dossier.upload.sha256:
        found.append("The resume file was changed after AppliedIn made it. Open it before you approve.")
    if inputs.sends_original(job):
        return found
    if dossier.verdict in _VERDICTS:
        found.append(_VERDICTS[dossier.verdict])
    if any(section.title == UNPLACED_TITLE for section in inputs.resume.other_sections):
        found.append(f'Unplaced lines print under "{UNPLACED_TITLE}". Use `appliedin resume edit`.')
    return found


def _form(job: Job) -> list[str]:
    form, fields, setback = job.dossier.form, job.dossier.fields, job.dossier.setback
    if form and form.no_submit and not form.more_pages:
        return [NO_SUBMIT]
    if job.dossier.tries and setback and setback.kind == "changed":
        return [_BEGUN.format(id=job.id)]
    if any(field.foreseen for field in fields):
        return [_FORESEEN]
    if form and form.more_pages:
        return [
            "The form may have further pages. Anything new on them comes back to you before it is filled."
        ]
    if fields and not any(field.file for field in fields):
        return ["No resume goes with it: the form has no place for one."]
    return []
