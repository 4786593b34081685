"""Judge the fit. The edge decides what the number means."""

from appliedin.graph.context import RunContext
from appliedin.graph.due import needs_score
from appliedin.graph.fingerprints import fingerprint
from appliedin.llm.meter import ModelError, ModelPaused
from appliedin.postings.fit import Fit
from appliedin.postings.scoring.outline import has_text
from appliedin.resume.edits import Tailoring
from appliedin.store.job import Job

# The share of its lead over the person's minimum that a doubtful job keeps.
KEPT_IN_DOUBT = 0.1
ONLY_EXCERPT = (
    "Only the start of the posting could be read, so it has no score. Open it and judge for yourself."
)


def score(job: Job, context: RunContext) -> str:
    dossier = job.dossier
    if not needs_score(job, context):
        _weigh_doubts(job, context)
        return "kept it unscored" if job.score is None else f"kept the score of {job.score}"
    if dossier.scored_for and dossier.scored_for != context.inputs.career_key:
        _drop_old_resume(job, context)
    if context.settings and _has_gone(job, context):
        return job.reason
    if not dossier.base_chosen or dossier.base not in context.inputs.scorers:
        dossier.base = _best_base(job, context)
    scorer = context.inputs.scorers[dossier.base]
    posting = job.posting
    # A model has nothing to read in a posting without text, and is not paid to say so.
    fit = _by_model(job, context) if context.settings and has_text(posting) else scorer.fit(posting)
    if posting.excerpt and fit.score < context.inputs.profile.search.min_score:
        fit = Fit(score=fit.score, lane=fit.lane, summary=ONLY_EXCERPT, unread=True)
    dossier.fit, dossier.scored_for = fit, context.inputs.career_key
    _weigh_doubts(job, context)
    if fit.unread:
        return fit.summary
    met = len(fit.requirements) - len(fit.gaps)
    return f"score {fit.score} ({fit.lane} lane): {met} of {len(fit.requirements)} requirements have evidence"


def _weigh_doubts(job: Job, context: RunContext) -> None:
    """A doubt moves a job to the foot of those that pass, and never out of them."""
    fit, least = job.dossier.fit, context.inputs.profile.search.min_score
    assert fit
    merit = fit.score if fit.score_before_doubts is None else fit.score_before_doubts
    fit.doubts = list(map(str, context.inputs.obstacles(job)))
    lowered = least + round((merit - least) * KEPT_IN_DOUBT) if fit.doubts else merit
    fit.score = min(merit, lowered)
    fit.score_before_doubts = merit if fit.score != merit else None


def _best_base(job: Job, context: RunContext) -> str:
    scorers = context.inputs.scorers
    if len(scorers) == 1 or context.inputs.sends_original(job):
        return ""
    return max(scorers, key=lambda name: scorers[name].fit(job.posting).score)


def _drop_old_resume(job: Job, context: RunContext) -> None:
    """Evidence and edits point into the resume, so they go with it."""
    dossier = job.dossier
    dossier.fit, dossier.scored_for, dossier.critique = None, "", None
    # The tailor moves the person's own edits onto the new resume.
    own = [edit for edit in dossier.tailoring.edits if edit.by == "person"]
    dossier.tailoring = Tailoring(edits=own, anchors=dossier.tailoring.anchors)
    dossier.rounds, dossier.verdict = 0, "none"
    dossier.advised, dossier.budget_from = [], context.store.events.last_id()


def _has_gone(job: Job, context: RunContext) -> bool:
    dossier = job.dossier
    # Text that the person supplied is scored on request whatever became of its address.
    supplied = dossier.origin == "file" and context.until_score
    if job.posting.url and dossier.fetched < context.started and not supplied and not context.budget.stopped:
        from appliedin.graph.fetching import check_open

        check_open(job)
    return job.state == "closed"


def _by_model(job: Job, context: RunContext) -> Fit:
    from appliedin.llm import tasks

    assert context.settings
    posting = job.posting
    key = fingerprint(
        context.settings.model,
        context.inputs.career_key,
        posting.title,
        posting.company,
        posting.description,
        *filter(None, [job.dossier.base]),
    )
    if paid := context.store.paid_score(key):
        return Fit.model_validate_json(paid)
    try:
        fit = tasks.score(context.model(job, "score"), posting, context.inputs.resume_for(job))
    except ModelPaused:
        raise
    except ModelError as error:
        context.budget.scored(failure=str(error))
        raise
    context.budget.scored()
    context.store.keep_paid_score(key, job.id, fit.model_dump_json())
    return fit
