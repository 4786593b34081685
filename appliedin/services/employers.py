"""Finding an employer's board by its name, and the employers that are worth watching."""

from typing import TypedDict

from appliedin.errors import BadInput
from appliedin.graph.inputs import stored_profile
from appliedin.postings.addresses import address_of
from appliedin.postings.boards.board import Board
from appliedin.postings.boards.recognise import recognise
from appliedin.postings.boards.systems import board_at
from appliedin.services.job_index import Tell, open_index, untold
from appliedin.store.states import WAITING, Row
from appliedin.store.store import Store

MAX_NAME_CHARS = 200
MOST_CHOICES = 10
MOST_OFFERED = 5
MOST_WEIGHED = 200  # Of the best jobs, when employers are offered.


class EmployerChoice(TypedDict):
    name: str
    system: str
    url: str


class OfferedEmployer(EmployerChoice):
    matches: int
    best_score: int


class SeveralEmployers(BadInput):
    def __init__(self, name: str, choices: list[EmployerChoice]) -> None:
        listed = "".join(f"\n  {each['name']} ({each['system']})  {each['url']}" for each in choices)
        super().__init__(f'Several boards go by "{name}". Give the address of the one you mean:{listed}')
        self.choices = choices


def board_named(store: Store, name: str, tell: Tell = untold) -> Board:
    """From the index's directory. Raises `SeveralEmployers` if the name fits more than one board."""
    if not 0 < len(name.strip()) <= MAX_NAME_CHARS:
        raise BadInput(f"Give an employer's name of up to {MAX_NAME_CHARS} characters, or a board's address.")
    with open_index(store, tell) as cache:
        from appliedin.postings.search.directory import employers_named, read_directory

        listed = employers_named(read_directory(cache, cache.manifest()), name)
    by_board = {_board_url(each.url): each for each in reversed(listed) if each.url}
    choices = [
        EmployerChoice(name=each.name, system=each.system, url=each.url)
        for each in reversed(by_board.values())
    ]
    if not choices:
        raise BadInput(f'The index lists no employer called "{name}". Give the address of its careers page.')
    if len(choices) > 1:
        raise SeveralEmployers(name, choices[:MOST_CHOICES])
    board = recognise(choices[0]["url"], trusted=cache.client.private)
    return board.model_copy(update={"name": choices[0]["name"]})


def offered_employers(store: Store, rows: list[Row] | None = None) -> list[OfferedEmployer]:
    """Unwatched boards behind good matches, best first. `rows` are the jobs to go by; all, by default."""
    floor, watched = stored_profile(store.home).search.min_score, {row["url"] for row in store.boards.all()}
    alive = ("queued", *WAITING, "applied")
    ids = store.jobs.ids(*alive) if rows is None else [row["id"] for row in rows if row["state"] in alive]
    offers: dict[str, OfferedEmployer] = {}
    for job in store.jobs.each(ids[:MOST_WEIGHED]):
        board, score = board_at(address_of(job.posting.url)), job.score or job.dossier.rank
        if board and board.url not in watched and score and score >= floor:
            name = job.posting.company or board.name
            first = OfferedEmployer(name=name, system=board.system, url=board.url, matches=0, best_score=0)
            offer = offers.setdefault(board.url, first)
            offer["matches"] += 1
            offer["best_score"] = max(offer["best_score"], score)
    return sorted(offers.values(), key=lambda offer: (-offer["best_score"], -offer["matches"]))[:MOST_OFFERED]


def _board_url(url: str) -> str:
    board = board_at(address_of(url))
    return board.url if board else url
