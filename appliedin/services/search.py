"""Finding jobs by title and place, and the searches that the person has saved."""

from dataclasses import dataclass, field

from appliedin.errors import BadInput
from appliedin.graph.context import RunContext
from appliedin.graph.inputs import stored_profile, stored_resume
from appliedin.graph.triage import triage
from appliedin.postings.failures import FetchError
from appliedin.postings.identity import identity_keys
from appliedin.postings.posting import Posting
from appliedin.postings.search import adzuna, usajobs
from appliedin.postings.search.keyed import KeyedSource, search_keyed
from appliedin.postings.search.query import SearchQuery, build_query
from appliedin.postings.search.source import SourceResult
from appliedin.postings.values import line
from appliedin.services import job_index
from appliedin.services.intake import queue_all
from appliedin.services.job_index import IndexNotAllowed, Tell, untold
from appliedin.store.job import Job
from appliedin.store.searches import ApiCalls, SavedSearch, Searches
from appliedin.store.states import Row
from appliedin.store.store import Store

DEFAULT_LIMIT = 200
MAX_LIMIT = 5000
MAX_SAVED = 50
KEYED_SOURCES = [adzuna.SOURCE, usajobs.SOURCE]
_OUT_OF_THE_RUNNING = ("failed", "skipped", "declined", "closed")


@dataclass
class SearchReport:
    query: SearchQuery
    rows: list[Row] = field(
        default_factory=list
    )  # Every match, known before or not. Best first, once ranked.
    new: list[str] = field(default_factory=list)  # The ids of those that were not known.
    searched: list[str] = field(default_factory=list)  # The sources that answered, by name.
    failures: dict[str, str] = field(default_factory=dict)  # By the source's name.
    credits: list[str] = field(default_factory=list)  # To be shown with the rows.
    has_more: bool = False


def query_for(store: Store, words: str = "", location: str = "") -> SearchQuery:
    """What `find` would look for. `str()` of it reads as '"data analyst" in Toronto'."""
    resume = stored_resume(store.home) if store.home.resume.exists() else None
    return build_query(words, location, stored_profile(store.home).search, resume)


def find(
    store: Store, words: str = "", location: str = "", limit: int = DEFAULT_LIMIT, tell: Tell = untold
) -> SearchReport:
    """Queues the matches, then screens and ranks them. It calls no model and prepares nothing."""
    report = queue_matches(store, query_for(store, words, location), limit, tell)
    ids = [row["id"] for row in report.rows]
    ranked = _ranked(store, ids, tell) if ids and store.home.resume.exists() else []
    place = {job_id: at for at, job_id in enumerate(ranked)}
    report.rows = sorted(
        map(store.jobs.row, ids),
        key=lambda row: (row["state"] in _OUT_OF_THE_RUNNING, -(row["score"] or 0), place.get(row["id"], 0)),
    )
    return report


def queue_matches(
    store: Store, query: SearchQuery, limit: int = DEFAULT_LIMIT, tell: Tell = untold
) -> SearchReport:
    """Up to `limit` from each source. One that fails is reported, and stops no other."""
    if not 1 <= limit <= MAX_LIMIT:
        raise BadInput(f"A search takes from 1 to {MAX_LIMIT:,} matches. Give a limit in that range.")
    keyed = [source for source in KEYED_SOURCES if source.keys()]
    report, before = SearchReport(query), store.jobs.last_id()
    try:
        _take(store, report, job_index.NAME, _from_index(store, query, limit, tell))
    except IndexNotAllowed:
        if not keyed:
            raise
        report.failures[job_index.NAME] = "It was left out. `appliedin find --yes` agrees to its download."
    for source in keyed:
        tell(f"Searching {source.name}")
        result = search_keyed(source, query, limit, lambda source: _take_call(store, source))
        _take(store, report, source.name, result)
        if result.postings:
            report.credits.append(source.credit)
    report.new = [row["id"] for row in report.rows if int(row["id"]) > before]
    return report


def saved_searches(store: Store) -> list[SavedSearch]:
    return Searches(store.sql).all()


def save_search(store: Store, words: str = "", location: str = "") -> SavedSearch:
    """For `discover` to run. What is left empty follows the profile as it is then."""
    query_for(store, words, location)
    with store.transaction():
        saved = Searches(store.sql).add(line(words), line(location))
        if len(saved_searches(store)) > MAX_SAVED:
            raise BadInput(f"{MAX_SAVED} searches are the limit. Drop one with `appliedin searches remove`.")
    return saved


def remove_search(store: Store, search_id: str) -> SavedSearch:
    for saved in saved_searches(store):
        if saved["id"] == search_id:
            Searches(store.sql).remove(search_id)
            return saved
    raise BadInput(f"There is no saved search {search_id}. `appliedin searches list` shows their ids.")


def keyed_sources() -> list[dict[str, object]]:
    """For a settings screen. It holds no key."""
    return [
        {"name": source.name, "variables": source.variables, "signup": source.signup}
        | {"ready": len(source.keys()) == len(source.variables)}
        for source in KEYED_SOURCES
    ]


def _from_index(store: Store, query: SearchQuery, limit: int, tell: Tell) -> SourceResult:
    def is_new(posting: Posting) -> bool:
        return not store.identities.owners(identity_keys(posting))

    with job_index.open_index(store, tell) as cache:
        from appliedin.postings.search.index import search_index

        tell(f"Searching the job index for {query}")
        return search_index(cache, query, limit, is_new)


def _take(store: Store, report: SearchReport, source: str, result: SourceResult) -> None:
    postings = (
        posting.model_copy(update={"sought": list(report.query.sought)}) for posting in result.postings
    )
    ids = dict.fromkeys([*(row["id"] for row in report.rows), *queue_all(store, postings)])
    report.rows = [store.jobs.row(job_id) for job_id in ids]
    report.has_more |= result.has_more
    if result.searched:
        report.searched.append(source)
    if result.problem:
        report.failures[source] = result.problem


def _take_call(store: Store, source: KeyedSource) -> None:
    calls = ApiCalls(store.sql)
    with store.transaction():
        for limit in reversed(source.limits):
            if calls.in_last(source.name, limit.seconds) >= limit.calls:
                raise FetchError(f"Your key's {limit.calls:,} calls {limit.period} are used up. Try later.")
        calls.add(source.name)


def _ranked(store: Store, ids: list[str], tell: Tell) -> list[str]:
    context, done = RunContext.begin(store), set[str]()

    def note(job: Job, node: str) -> None:
        done.add(job.id)
        tell(f"Reading and scoring: {len(done):,} of {len(ids):,}")

    context.until_score, context.progress = True, note
    return triage(ids, context)
