"""Fetching the watched boards side by side."""

import re
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

from appliedin.postings.boards.board import Board, BoardResult
from appliedin.postings.boards.careers import linked_posting, list_page
from appliedin.postings.boards.recognise import recognise
from appliedin.postings.boards.single import posting_from_api
from appliedin.postings.boards.systems import SYSTEMS, list_board
from appliedin.postings.failures import FetchError, Gone
from appliedin.postings.merge import check_expiry, merged
from appliedin.postings.net.client import Client, client_for
from appliedin.postings.net.reply import NotFound
from appliedin.postings.posting import Posting

__all__ = ["Board", "BoardResult", "fetch_boards", "recognise"]

WORKERS = 8
TRIES = 3
DETAIL_SECONDS = 90  # For one board's texts. The rest are fetched when their jobs run.
MAX_DETAIL_FAILURES = 3


def fetch_boards(boards: list[Board], known: Callable[[Posting], bool]) -> Iterator[BoardResult]:
    """A result for each board, as it finishes. `known` is called only on the caller's thread."""
    pool, stop = ThreadPoolExecutor(WORKERS), threading.Event()
    listing = {pool.submit(_listed, board) for board in boards}
    pending = set(listing)
    try:
        while pending:
            done, pending = wait(pending, return_when=FIRST_COMPLETED)
            for future in done:
                result = future.result()
                wanted = [
                    p
                    for p in result.postings
                    if future in listing and _lacks_text(result, p) and not known(p)
                ]
                listing.discard(future)
                if wanted:
                    pending.add(pool.submit(_with_texts, result, wanted, stop))
                else:
                    yield result
    finally:
        stop.set()
        pool.shutdown(wait=False, cancel_futures=True)


def _client(board: Board) -> Client:
    return client_for(board.api or board.url, board.trusted, TRIES)


def _listed(board: Board) -> BoardResult:
    if board.system != "page" and board.system not in SYSTEMS:
        return BoardResult(
            board, error=f"There is no adapter for {board.system}. Remove the board and add it again."
        )
    client = _client(board)
    result = list_page(board, client) if board.system == "page" else list_board(board, client)
    result.postings = [posting for posting in result.postings if board.system != "page" or _is_open(posting)]
    for posting in result.postings:
        posting.trusted = client.private
        # A link's own page names the employer better than the board does.
        posting.company = posting.company or (board.name if posting.title else "")
    return result


def _is_open(posting: Posting) -> bool:
    try:
        check_expiry(posting)
    except Gone:
        return False
    return True


def _lacks_text(result: BoardResult, posting: Posting) -> bool:
    system = SYSTEMS.get(result.board.system)
    return not posting.description and (system is None or bool(system.job_in_url))


def _with_texts(result: BoardResult, wanted: list[Posting], stop: threading.Event) -> BoardResult:
    client, deadline, failures = _client(result.board), time.monotonic() + DETAIL_SECONDS, 0
    # A link that was never opened is not yet known to be a job.
    outcome: dict[str, Posting | None] = {posting.url: None for posting in wanted if not posting.title}
    for posting in wanted:
        if stop.is_set() or failures >= MAX_DETAIL_FAILURES or time.monotonic() > deadline:
            break
        try:
            outcome[posting.url], failures = _detailed(result.board, posting, client), 0
        except Gone:
            outcome[posting.url] = None
        except NotFound:
            continue
        except FetchError as error:
            failures += error.transient
            result.error = result.error or f"Some postings could not be read. {error}"
    result.postings = [kept for posting in result.postings if (kept := outcome.get(posting.url, posting))]
    return result


def _detailed(board: Board, posting: Posting, client: Client) -> Posting:
    if board.system == "page":
        found = linked_posting(posting.url, client)
        check_expiry(found)
        return merged(posting, found.model_copy(update={"company": found.company or board.name}))
    job = re.search(SYSTEMS[board.system].job_in_url, posting.url)
    if job is None:
        return posting
    found = posting_from_api(board, job[1], client)
    # SmartRecruiters' list has no addresses, so the one that was made up for the job gives way.
    url = found.url if board.system == "smartrecruiters" and found.url else posting.url
    return merged(posting, found).model_copy(update={"url": url, "aliases": []})
