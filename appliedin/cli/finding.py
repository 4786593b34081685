"""A search at the terminal: consent to the download, progress, the ranked matches and what to do next."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from appliedin.cli import prompts
from appliedin.cli.output import console, count, emit, has_terminal, one_line, say, text, warn
from appliedin.cli.screens.rows import print_rows
from appliedin.errors import BadInput
from appliedin.services import discovery, job_index, search
from appliedin.services.employers import OfferedEmployer, SeveralEmployers, offered_employers
from appliedin.store.states import State
from appliedin.store.store import Store

MOST_SHOWN = 20
_LEFT_OUT: dict[State, str] = {
    "skipped": "skipped by your filters or for a low score",
    "closed": "closed",
    "declined": "declined by you",
    "failed": "not yet read from the employer's site",
}


def run_search(
    store: Store,
    words: str = "",
    location: str = "",
    *,
    limit: int = search.DEFAULT_LIMIT,
    save: bool = False,
    agreed: bool = False,
    as_json: bool = False,
) -> bool:
    """False if no source could be searched."""
    search.query_for(store, words, location)
    can_ask = has_terminal() and not as_json
    if not _consent(store, agreed, can_ask) and not any(each["ready"] for each in search.keyed_sources()):
        say("Nothing was downloaded. `appliedin add URL` and `appliedin watch add URL` need no index.")
        return True
    with _status() as tell:
        report = search.find(store, words, location, limit, tell)
    if save:
        search.save_search(store, words, location)
    for source, problem in report.failures.items():
        warn(f"{source}: {problem}")
    if as_json:
        emit(report.rows)
    elif report.searched:
        _print_report(report, limit, save)
        _offer(store, offered_employers(store, report.rows), can_ask)
        if any(row["state"] == "queued" for row in report.rows):
            say("Next: `appliedin run` prepares the best of them for your review.", "bold")
    return bool(report.searched) or not report.failures


def offer_search(store: Store, can_ask: bool) -> None:
    """How `init` ends."""
    try:
        query = search.query_for(store)
    except BadInput:
        say('Next: `appliedin find "job title" --location PLACE` looks for jobs.', "bold")
        return
    if can_ask and prompts.confirm(f"Look for {query} now?"):
        run_search(store)
        return
    say(f"Next: `appliedin find` looks for {query}.", "bold")
    say('Or give your own words (`appliedin find "job title, town"`), or a posting (`appliedin add URL`).')


def watch_board(store: Store, which: str, agreed: bool, can_ask: bool) -> dict[str, object]:
    """By its address or its employer's name, with a choice where several boards have that name."""
    if not discovery.is_address(which) and not _consent(store, agreed, can_ask):
        raise BadInput("A name is looked up in the job index. Without it, give the board's address.")
    try:
        with _status() as tell:
            return discovery.watch(store, which, tell=tell)
    except SeveralEmployers as several:
        if not can_ask:
            raise
        for number, choice in enumerate(several.choices, 1):
            say(f"{number:>3}  {choice['name']} ({choice['system']})  {choice['url']}")
        if not (picked := _numbers("Which one? (Enter for none)", len(several.choices))):
            raise BadInput("No board was chosen, so none is watched.") from None
        chosen = several.choices[picked[0]]
        return discovery.watch(store, chosen["url"], chosen["name"])


def _consent(store: Store, agreed: bool, can_ask: bool) -> bool:
    """False if the person said no. Where nobody can be asked, the service refuses by itself."""
    notice = job_index.index_notice(store)
    if notice is None or not (agreed or can_ask):
        return True
    console(stderr=True).print(text(notice))
    if agreed or prompts.confirm("Download it?"):
        job_index.allow_index(store)
        return True
    return False


@contextmanager
def _status() -> Iterator[job_index.Tell]:
    if not sys.stderr.isatty():
        yield job_index.untold
        return
    with console(stderr=True).status("", spinner="line") as status:
        yield lambda news: status.update(text(one_line(news), "dim"))


def _print_report(report: search.SearchReport, limit: int, saved: bool) -> None:
    alive = [row for row in report.rows if row["state"] not in _LEFT_OUT]
    # Where nothing is left, the reasons are what the person needs to see.
    if shown := (alive or report.rows)[:MOST_SHOWN]:
        print_rows(shown)
    for credit in report.credits:
        say(credit, "dim")
    if not report.rows:
        say(f"Nothing was found for {report.query}. Try fewer words of the title, or a wider place.")
    else:
        say(f"{count(len(report.rows), 'job')} found for {report.query}, {len(report.new):,} new.", "bold")
    states = Counter(row["state"] for row in report.rows)
    if left_out := [f"{states[state]:,} {why}" for state, why in _LEFT_OUT.items() if states[state]]:
        say(f"Of those, {'; '.join(left_out)}.")
    if len(shown) < len(report.rows):
        say("`appliedin list` shows them all.", "dim")
    if report.has_more:
        say(f"There are more than the newest {limit:,}. Narrow the search, or raise --limit.", "dim")
    if saved:
        say("The search is saved: `appliedin discover` runs it again.")


def _offer(store: Store, offers: list[OfferedEmployer], can_ask: bool) -> None:
    if not offers:
        return
    say("\nThese employers have good matches. Watching one brings its new jobs as they are posted:")
    for number, offer in enumerate(offers, 1):
        how = "" if can_ask else f"  `appliedin watch add {offer['url']}`"
        say(
            f"{number:>3}  {offer['name']}: {count(offer['matches'], 'job')}, best {offer['best_score']}{how}"
        )
    for at in _numbers("Watch which? (numbers, or Enter for none)", len(offers)) if can_ask else []:
        say(f"Watching {discovery.watch(store, offers[at]['url'], offers[at]['name'])['name']}.")


def _numbers(prompt: str, most: int) -> list[int]:
    """The positions, from 0, of the entries that the person names by number."""
    valid = [str(number) for number in range(1, most + 1)]
    with suppress(prompts.Quit):
        while not set(typed := prompts.line(prompt).replace(",", " ").split()) <= set(valid):
            warn(f"Give numbers from 1 to {most}.")
        return [valid.index(number) for number in dict.fromkeys(typed)]
    return []
