"""The extension's button: queues the posting on show, and says its score and whether it was applied to."""

from appliedin.errors import AppliedInError, BadInput
from appliedin.extension.messaging import CallFailed, NativeLink
from appliedin.extension.view import PanelItem, PanelSection, PanelView
from appliedin.graph.triage import triage
from appliedin.network import is_private_host
from appliedin.postings.addresses import aggregator
from appliedin.postings.inputs.single import from_text
from appliedin.postings.pages.page import read_page
from appliedin.postings.posting import Posting
from appliedin.postings.urls import hostname, origin, web_url
from appliedin.services import intake
from appliedin.services.refresh import context_without_model
from appliedin.store.job import Job
from appliedin.store.states import SENT, STATE_WORDS
from appliedin.store.store import Store

SHORTEST_POSTING = 200  # Characters. A shorter selection is a slip of the mouse.
MAX_MARKUP = 20_000_000
MOST_GAPS = 5


def capture(store: Store, link: NativeLink, url: str) -> PanelView:
    context = context_without_model(store)
    posting, newest = _read(link, url), store.jobs.last_id()
    (job_id,) = intake.queue_all(store, [posting])
    context.until_score = True
    triage([job_id], context)
    return _describe(store, store.jobs.get(job_id), is_new=int(job_id) > newest)


def _read(link: NativeLink, url: str) -> Posting:
    """The page as the person sees it, signed in and drawn. Of LinkedIn and Indeed, only their selection."""
    if not web_url(url):
        raise BadInput("This is not a web page. Open a job posting, then press the button.")
    try:
        selected = str(link.call("selection")).strip()
        if len(selected) >= SHORTEST_POSTING:
            posting = from_text(selected, "The selection")
        elif site := aggregator(url):
            raise BadInput(
                f"On {site}, AppliedIn takes only text that you select. "
                "Select the posting from its title to its end, then press the button again."
            )
        else:
            posting = _from_markup(str(link.call("markup")), url)
    except CallFailed as error:
        raise AppliedInError(f"The browser does not let extensions read this page ({error}).") from error
    # Where a public page sends us next must not inherit the person's trust.
    return posting.model_copy(update={"url": url, "trusted": is_private_host(hostname(url))})


def _from_markup(markup: str, url: str) -> Posting:
    if len(markup) > MAX_MARKUP:
        raise BadInput(f"The page is over {MAX_MARKUP:,} characters. Select the posting, and press again.")
    page = read_page(markup, url)
    if page.is_list:
        raise BadInput(f"This is a list of jobs. Open one, or use `appliedin watch add {origin(url)}`.")
    if page.posting is None:
        raise BadInput("No posting was found here. Select its text, then press the button again.")
    return page.posting


def _describe(store: Store, job: Job, *, is_new: bool) -> PanelView:
    view = PanelView(subject=job.name, headline="", tone="good")
    score = "" if job.score is None else f": it scores {job.score} of 100"
    if job.state in SENT:
        view.tone, view.detail = "warning", job.reason
        view.headline = (
            "You have applied to this" if job.state == "applied" else "You may have applied to this"
        )
        view.headline += score
    else:
        standing = "Queued" if is_new and job.state == "queued" else STATE_WORDS[job.state].capitalize()
        view.headline = f"{standing}{score}"
        known = f"It is job {job.id}." if is_new else f"You had it already, as job {job.id}."
        advice = "`appliedin run` prepares it." if job.state == "queued" else job.reason
        view.detail = f"{known} {advice}"
    alike = store.identities.alike(job.id, SENT)
    if not alike and job.state not in SENT:
        view.detail = f"You have not applied to it. {view.detail}"
    earlier = [PanelItem(label=f"{row['title']} (job {row['id']})", note=row["reason"]) for row in alike]
    gaps = [PanelItem(label=gap) for gap in (job.dossier.fit.gaps if job.dossier.fit else [])[:MOST_GAPS]]
    sections = {"You applied for this title here before": earlier, "Your resume does not show": gaps}
    view.sections = [PanelSection(title=title, items=items) for title, items in sections.items() if items]
    view.tone = "warning" if alike or job.state != "queued" else view.tone
    return view
