"""The best quotes under each question, chosen with no model."""

from datetime import date, timedelta

from appliedin.phrases import matcher
from appliedin.research.brief import Claim, EmployerPage, Passage, Topic
from appliedin.research.words import stems

RECENT = timedelta(days=550)
QUOTES_A_QUESTION = 3
# A passage needs more than one weak sign, such as only standing on an "About" page.
MIN_RELEVANCE = 2


def best_quotes(
    pages: list[EmployerPage],
    topics: list[Topic],
    company: str,
    title: str,
    today: date,
    most: int = QUOTES_A_QUESTION,
    least: float = MIN_RELEVANCE,
) -> list[Claim]:
    """Each passage goes under the one question that it answers best."""
    scored = [
        (relevance(passage, page, topic, company, title, today), topic, passage.text, page.url)
        for page in pages
        for passage in page.passages
        for topic in topics
    ]
    # Once one passage names the very team, those on its neighbours are beside the point.
    best_team = max((score for score, topic, *_ in scored if topic == "team"), default=0)
    scored = [each for each in scored if each[1] != "team" or each[0] > best_team - 1]
    chosen: dict[str, Claim] = {}
    for score, topic, text, url in sorted(scored, key=lambda each: -each[0]):
        if score >= least and text not in chosen and sum(c.topic == topic for c in chosen.values()) < most:
            chosen[text] = Claim(topic=topic, text=text, quote=text, url=url)
    return list(chosen.values())


def relevance(
    passage: Passage, page: EmployerPage, topic: Topic, company: str, title: str, today: date
) -> float:
    text = passage.text
    if matcher("research.boilerplate").search(text) or topic == "caution":
        return 0
    cue = bool(matcher(f"research.{topic}_cues").search(text))
    placed = bool(matcher(f"research.{topic}_links").search(f"{passage.heading} {page.title} {page.url}"))
    if topic == "recent":
        if page.is_posting or not is_recent(passage, today):
            return 0
        age = (today - (passage.dated or today)) / RECENT
        return 2 * (cue or placed) + cue + placed + (1 - max(age, 0))
    # The person has read the posting, so the employer's other pages come first.
    own_page = 0 if page.is_posting else 0.5
    if topic == "team":
        role = stems(title) - stems(company)
        shared = len(role & stems(text)) + len(role & stems(f"{passage.heading} {page.title}")) / 2
        return (
            (min(shared, 2) + 1.5 * cue + placed / 2 + own_page)
            if (cue and shared) or (placed and shared)
            else 0
        )
    names_itself = bool(stems(company) & stems(text)) or bool(matcher("research.we").search(text))
    return (
        1.5 * cue
        + names_itself
        + placed * 0.4
        + own_page
        + bool(matcher("research.audience").search(text)) / 2
        - (not cue)
    )


def is_recent(passage: Passage, today: date) -> bool:
    return passage.dated is not None and today - RECENT <= passage.dated <= today + timedelta(days=90)
