"""In the model lane, a model reads a page whose words the rules could not vouch for.

It can cast doubt on an `applied`. It can confirm only where the submit had a good reply and the page's
structure has no objection. It never makes a job `blocked`, which would invite a second send.
"""

from dataclasses import replace

from appliedin.browser.results import SendResult
from appliedin.forms import as_text
from appliedin.graph.budget import RunBudget
from appliedin.graph.context import RunContext
from appliedin.llm.meter import ModelError, ModelPaused, OverBudget
from appliedin.store.job import Job

_LEAST_MASKED = 4  # Characters. "Yes" and "No" are the page's words as much as the person's.


def reconsider(job: Job, context: RunContext, outcome: SendResult) -> SendResult:
    if not (context.settings and outcome.good_reply and outcome.page_words):
        return outcome
    from appliedin.llm.outcome import read_outcome

    # Approving runs with its budget stopped, so that it never scores or tailors. This is part of the send.
    allowed = replace(context, budget=RunBudget(context.inputs.profile.budget))
    given = [as_text(field.answer) for field in job.dossier.fields]
    answers = [text for text in given if len(text) >= _LEAST_MASKED]
    try:
        reading = read_outcome(
            allowed.model(job, "apply"), outcome.page_words, answers, context.inputs.resume
        )
    except (ModelError, ModelPaused, OverBudget) as error:
        context.store.events.add(job.id, "apply", "failure", f"the model did not read the outcome: {error}")
        return outcome
    if reading is None or (reading.says, outcome.kind) == ("received", "applied"):
        return outcome
    proof = outcome.proof | {"said": reading.quote, "read_by": context.settings.model}
    if reading.says == "received":
        detail = f'The site accepted it, and a model reads "{reading.quote}" as its confirmation.'
        return outcome.model_copy(update={"kind": "applied", "detail": detail, "proof": proof})
    meaning = "a refusal" if reading.says == "not_received" else "asking for a further step"
    detail = f'The application left, but a model reads "{reading.quote}" as {meaning}.'
    return outcome.model_copy(update={"kind": "uncertain", "detail": detail, "proof": proof})
