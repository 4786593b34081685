"""One posting through its hiring system's API."""

import threading
import time

from appliedin.postings.addresses import address_of
from appliedin.postings.boards.board import Board, BoardResult
from appliedin.postings.boards.systems import SYSTEMS, list_board
from appliedin.postings.failures import FetchError
from appliedin.postings.net.client import Client
from appliedin.postings.net.reply import NotFound
from appliedin.postings.posting import Posting

LIST_SECONDS = 60  # Jobs of one employer that are fetched together share one download of its list.

_recent: dict[tuple[str, str], tuple[float, BoardResult]] = {}
_lock = threading.Lock()


def posting_from_api(board: Board, job: str, client: Client) -> Posting:
    """Raises NotFound where the API does not know the job, which may still be open but unlisted."""
    detail = SYSTEMS[board.system].detail
    posting = detail(board, client, job) if detail else _from_list(board, job, client)
    if not posting.title:
        raise FetchError(f"The reply of {board.system} is not a posting. Try again later.")
    return posting.model_copy(update={"company": posting.company or board.name})


def _from_list(board: Board, job: str, client: Client) -> Posting:
    result = _recent_list(board, client)
    for posting in result.postings:
        addresses = map(address_of, (posting.url, *posting.aliases))
        if any(address and address.job.lower() == job.lower() for address in addresses):
            return posting
    # A list whose jobs are on the employer's own domain cannot be searched by id.
    if result.complete and all(address_of(posting.url) for posting in result.postings):
        raise NotFound(f"{board.name} no longer lists the job.")
    raise FetchError(result.error or f"The job was not found in the list of {board.name}.")


def _recent_list(board: Board, client: Client) -> BoardResult:
    key, now = (board.api, board.account), time.monotonic()
    with _lock:
        for stale in [name for name, (when, _) in _recent.items() if now - when > LIST_SECONDS]:
            del _recent[stale]
        if key in _recent:
            return _recent[key][1]
    result = list_board(board, client)
    if result.error is None:
        with _lock:
            _recent[key] = now, result
    return result
