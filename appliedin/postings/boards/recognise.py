"""Working out which board an address belongs to."""

import re
from collections import Counter
from contextlib import suppress
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from appliedin.errors import BadInput
from appliedin.postings.addresses import address_of, aggregator
from appliedin.postings.boards.board import Board
from appliedin.postings.boards.careers import jobs_on, linked_posting
from appliedin.postings.boards.systems import SYSTEMS, board_at, employer_name
from appliedin.postings.failures import FetchError, Gone
from appliedin.postings.net.client import Client, client_for
from appliedin.postings.net.reply import Fetched
from appliedin.postings.pages.links import system_addresses
from appliedin.postings.urls import hostname, origin, typed_url

MAX_PROBES = 8  # How many of a page's links are opened in search of one posting.

# On an employer's own domain, these systems show only in where the page's images come from.
_OWN_DOMAIN = {"teamtailor-cdn.com": "/jobs.json", "recruiteecdn.com": "/api/feeds/offers.xml"}


def recognise(url: str, trusted: bool = True) -> Board:
    """The board at `url`. A hiring system's own address is known without a request.

    `trusted` is False for an address that a remote site gave, which may not be a private one.
    """
    address = typed_url(url) or typed_url(f"{url.strip()}/")
    if not address:
        raise BadInput(
            f"{url[:200]!r} is not an http(s) URL. Give the address of an employer's careers page."
        )
    if site := aggregator(address):
        raise BadInput(f"{site} forbids automated visits. Give the employer's own careers page.")
    if board := _hosted(address):
        return board
    client = client_for(address, trusted, tries=2)
    if board := _api_elsewhere(address, client) or _on_page(client.get(address), address, client):
        return board.model_copy(update={"trusted": trusted})
    raise BadInput(
        f"No job board was found at {address}. Open one of its jobs, follow the Apply link, and give that "
        f"address. Known systems: {', '.join(SYSTEMS)}, and pages with JobPosting data."
    )


def _hosted(url: str) -> Board | None:
    address = address_of(url)
    board = board_at(address)
    if board and address and board.system == "workday" and not address.job:
        # A facet's value is a 32-digit id, which tells it from a tracking parameter.
        pairs = parse_qsl(urlsplit(url).query)
        board.search = urlencode([(k, v) for k, v in pairs if k == "q" or re.fullmatch(r"[0-9a-f]{32}", v)])
        board.url += f"?{board.search}" if board.search else ""
    return board


def _api_elsewhere(url: str, client: Client) -> Board | None:
    """A known API on a host that is not the system's: a mirror, or the employer's own domain."""
    path = urlsplit(url).path.rstrip("/")
    for name, system in SYSTEMS.items():
        if not (match := re.search(f"(?:{system.api_path})$", path)):
            continue
        api, parts = origin(url) + path[: match.start()], match.groupdict("")
        if name == "oracle" and (site := re.search(r"siteNumber=(\w+)", unquote(url))):
            parts["site"] = site[1]
        board = Board(system=name, name="", url=origin(url) + path, api=api, **parts)
        try:
            entries = system.batch(board, client, 0).entries
        except FetchError as error:
            if error.transient:
                raise
            continue
        stated = system.posting(board, entries[0]).company if entries else ""
        board.name = stated or employer_name(unquote(board.account)) or hostname(url)
        return board
    return None


def _on_page(reply: Fetched, asked: str, client: Client) -> Board | None:
    if board := _hosted(reply.url):
        return board
    for sign, path in _OWN_DOMAIN.items():
        if sign in reply.text and (board := _api_elsewhere(origin(reply.url) + path, client)):
            return board
    return _embedded(reply.text) or _structured(reply, asked, client)


def _embedded(markup: str) -> Board | None:
    """The board that the page names most often."""
    boards = [board for address, _ in system_addresses(markup) if (board := board_at(address))]
    counts = Counter(board.url for board in boards)
    return max(boards, key=lambda board: counts[board.url], default=None)


def _structured(reply: Fetched, asked: str, client: Client) -> Board | None:
    for posting in jobs_on(reply)[:MAX_PROBES]:
        with suppress(FetchError, Gone):
            found = posting if posting.title else linked_posting(posting.url, client)
            return Board(system="page", name=found.company or hostname(asked), url=asked)
    return None
