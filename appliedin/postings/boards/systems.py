"""The hiring systems that have an adapter, and reading a board through one."""

import re
from collections.abc import Iterator

from appliedin.postings.addresses import Address
from appliedin.postings.boards import (
    ashby,
    bamboohr,
    breezy,
    greenhouse,
    lever,
    oracle,
    personio,
    pinpoint,
    recruitee,
    rippling,
    smartrecruiters,
    teamtailor,
    workable,
    workday,
)
from appliedin.postings.boards.board import Board, BoardAdapter, BoardResult
from appliedin.postings.failures import FetchError
from appliedin.postings.net.client import Client
from appliedin.postings.posting import Posting
from appliedin.postings.values import joined

MAX_BOARD_POSTINGS = 20_000

SYSTEMS: dict[str, BoardAdapter] = {
    "ashby": ashby.SYSTEM,
    "bamboohr": bamboohr.SYSTEM,
    "breezy": breezy.SYSTEM,
    "greenhouse": greenhouse.SYSTEM,
    "lever": lever.SYSTEM,
    "oracle": oracle.SYSTEM,
    "personio": personio.SYSTEM,
    "pinpoint": pinpoint.SYSTEM,
    "recruitee": recruitee.SYSTEM,
    "rippling": rippling.SYSTEM,
    "smartrecruiters": smartrecruiters.SYSTEM,
    "teamtailor": teamtailor.SYSTEM,
    "workable": workable.SYSTEM,
    "workday": workday.SYSTEM,
}


def board_at(address: Address | None) -> Board | None:
    if address is None or address.system not in SYSTEMS or not address.account:
        return None
    url, api = SYSTEMS[address.system].locate(address)
    # Oracle's account is its host's name, such as "eeho.fa.us2".
    name = employer_name(address.account.partition(".")[0] if address.system == "oracle" else address.account)
    return Board(
        system=address.system, name=name, url=url, api=api, account=address.account, site=address.site
    )


def employer_name(account: str) -> str:
    words = re.sub(r"[-_]+", " ", account)
    return words.title() if words.islower() else words


def list_board(board: Board, client: Client) -> BoardResult:
    """The board's list. A failure part of the way leaves what was read, and the error."""
    found: dict[str, Posting] = {}
    error, complete = None, False
    try:
        for postings, complete in _pages(board, client):  # noqa: B007 - the last page has the answer
            for posting in postings:
                _keep(found, posting)
    except FetchError as failure:
        error, complete = str(failure), False
    usable = [posting for posting in found.values() if posting.url and posting.title]
    if found and not usable:
        error = error or "None of the board's entries has a title and an address. Check the board's address."
    if not (found or error) and SYSTEMS[board.system].empty_if_unknown:
        error = f'It lists no jobs for "{board.account}", as for a name that it lacks. Check the address.'
        complete = False
    return BoardResult(board, usable, error, complete and len(usable) == len(found))


def _pages(board: Board, client: Client) -> Iterator[tuple[list[Posting], bool]]:
    """Each page's postings, and whether the list is whole with them."""
    system, offset, total = SYSTEMS[board.system], 0, None
    seen: set[tuple[str, str]] = set()
    while offset < MAX_BOARD_POSTINGS:
        batch = system.batch(board, client, offset)
        postings = [system.posting(board, entry) for entry in batch.entries]
        # Only the first page's count holds: Workday's later pages say 0.
        total, before = total if offset else batch.total, len(seen)
        offset += len(postings)
        seen.update((posting.url, posting.location) for posting in postings)
        if system.page_size is None:
            yield postings, offset >= (total or 0)
            return
        # Counting distinct jobs notices a list that shifted between two pages.
        whole = len(seen) >= total if total else len(seen) == before and len(postings) != system.page_size
        yield postings, whole
        if whole or len(seen) == before:
            return


def _keep(found: dict[str, Posting], posting: Posting) -> None:
    """Some feeds repeat a job once for each of its places."""
    first = found.setdefault(posting.url, posting)
    if first is not posting and first.title == posting.title:
        first.location = joined([*first.location.split("; "), *posting.location.split("; ")])
