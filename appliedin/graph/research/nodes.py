"""The research subgraph's nodes. Each changes the brief and the state, and says what it did."""

from dataclasses import dataclass, field

from appliedin.graph.budget import JobMeter
from appliedin.graph.context import RunContext
from appliedin.graph.research.edges import ResearchState
from appliedin.llm.meter import ModelError, OverBudget
from appliedin.research.brief import Brief, Claim, Topic
from appliedin.research.cautions import demands_for_money
from appliedin.research.crawl import Crawler
from appliedin.research.quotes import QUOTES_A_QUESTION, best_quotes
from appliedin.research.validation import InvalidClaim, validated
from appliedin.store.job import Job

MAX_MODEL_CALLS = 4
# Kept back for the second round.
RESERVED_PAGES = 4
PASSAGES_FOR_THE_MODEL = 15


class BriefMeter(JobMeter):
    """A brief has its own cap on calls in place of the job's, which the application may have used up."""

    calls = 0

    def admit(self) -> float:
        if self.calls >= MAX_MODEL_CALLS:
            raise OverBudget(f"a brief takes at most {MAX_MODEL_CALLS} model calls")
        self.calls += 1
        return self._run.admit()


@dataclass
class ResearchRun:
    job: Job
    context: RunContext
    brief: Brief
    crawler: Crawler
    meter: BriefMeter | None  # None when no model is used.
    proposed: list[Claim] = field(default_factory=list)
    rejected: list[str] = field(default_factory=list)

    @property
    def open_topics(self) -> list[Topic]:
        return [question.topic for question in self.brief.unanswered]

    def quotes(self, most: int = QUOTES_A_QUESTION, **options: float) -> list[Claim]:
        brief = self.brief
        return best_quotes(
            brief.pages, self.open_topics, brief.employer, brief.title, brief.made, most, **options
        )


def plan(run: ResearchRun, state: ResearchState) -> str:
    return " ".join(question.text for question in run.brief.questions)


def research(run: ResearchRun, state: ResearchState) -> str:
    crawler, brief, before = run.crawler, run.brief, len(run.crawler.pages)
    topics = run.open_topics
    if state.rounds == 0:
        crawler.start()
    crawler.follow(topics, crawler.pages_left - (RESERVED_PAGES if state.rounds == 0 else 0))
    brief.pages, brief.problems = list(crawler.pages), list(crawler.problems)
    state.rounds, state.new_pages = state.rounds + 1, len(crawler.pages) - before
    if crawler.out_of_time:
        state.over_budget = "the time for reading pages ran out"
    elif not brief.has_employer_pages:
        state.failure = brief.problems[-1] if brief.problems else "the employer's site has no text to read"
    return f"round {state.rounds}, for {', '.join(topics)}: read {state.new_pages} pages"


def synthesize(run: ResearchRun, state: ResearchState) -> str:
    run.proposed = []
    # The model sees more than would be quoted, weak matches included, since it can judge them better.
    candidates = run.quotes(PASSAGES_FOR_THE_MODEL, least=0.5)
    if run.meter and run.context.settings and candidates:
        from appliedin.llm.client import Model
        from appliedin.llm.research import propose_claims

        questions = [question for question in run.brief.unanswered if question.topic != "caution"]
        try:
            model = Model(run.context.settings, run.meter)
            run.proposed = propose_claims(model, run.brief.employer, questions, candidates, run.rejected)
            run.brief.by_model = True
            return f"the model proposed {len(run.proposed)} claims"
        except OverBudget as error:
            state.over_budget = str(error)
        except ModelError as error:
            state.failure = str(error)
            run.brief.problems.append(f"The model failed, so these are the pages' own words: {error}")
    run.proposed = run.quotes()
    return f"chose {len(run.proposed)} quotes"


def validate(run: ResearchRun, state: ResearchState) -> str:
    brief, topics, run.rejected = run.brief, run.open_topics, []
    for claim in run.proposed:
        try:
            checked = validated(claim, brief.pages, brief.employer, brief.made)
        except InvalidClaim as why:
            run.rejected.append(f"{claim.text[:120]} ({why})")
        else:
            room = sum(kept.topic == claim.topic for kept in brief.claims) < QUOTES_A_QUESTION
            if room and claim.topic in topics and all(kept.quote != checked.quote for kept in brief.claims):
                brief.claims.append(checked)
    demands = demands_for_money(brief.pages, run.job.posting)
    brief.claims += [claim for claim in demands if claim not in brief.claims]
    state.unanswered = list(run.open_topics)
    dropped = f"; dropped {len(run.rejected)}: {'; '.join(run.rejected)}" if run.rejected else ""
    return f"{len(brief.claims)} claims stand{dropped}"
