"""Reads an employer's pages side by side, within robots.txt and a fixed number of pages."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from itertools import zip_longest
from urllib.parse import urldefrag

from protego import Protego
from selectolax.lexbor import LexborHTMLParser

from appliedin.postings.failures import FetchError
from appliedin.postings.net.client import USER_AGENT, client_for
from appliedin.postings.net.reply import Fetched
from appliedin.postings.pages.links import links_in
from appliedin.postings.pages.text import parse
from appliedin.postings.posting import Posting
from appliedin.postings.urls import hostname, link_of, origin
from appliedin.research.brief import EmployerPage, Topic
from appliedin.research.passages import passages_of, read_page, self_description
from appliedin.research.sites import PageLink, employer_sites, is_job_board, is_on, promise
from appliedin.textfile import MB

MAX_PAGES = 12
MAX_PAGE_BYTES = 3 * MB
MAX_LINKS = 500
SILENT_SECONDS = 5


class Crawler:
    """One brief's visits. They carry no cookie, no sign-in and nothing about the person."""

    def __init__(self, posting: Posting, seconds: float) -> None:
        self.pages: list[EmployerPage] = []
        self.problems: list[str] = []
        self._posting = posting
        self._deadline = time.monotonic() + seconds
        self._client = replace(client_for(posting.url, posting.trusted), silence=SILENT_SECONDS)
        self._homes: list[str] = []
        self._links: list[PageLink] = []
        self._tried: set[str] = set()
        self._robots: dict[str, Protego | FetchError] = {}
        self._host_locks: dict[str, threading.Lock] = {}

    @property
    def pages_left(self) -> int:
        return MAX_PAGES - len(self._tried)

    @property
    def out_of_time(self) -> bool:
        return time.monotonic() >= self._deadline

    def start(self) -> None:
        """Read the posting's page, find the employer's sites from it, and read their home pages."""
        trees = self._read_all([self._posting.url], is_posting=True) if self._posting.url else []
        self._homes = employer_sites(self._posting, trees[0] if trees else None)
        self._read_all(self._homes)
        for board in [page for page in self.pages if not page.is_posting]:
            if is_job_board(board, self._posting):
                self.pages.remove(board)
                self._homes = [home for home in self._homes if not is_on(board.url, [home])]
        if not self._homes:
            self.problems.append("The posting names no site of the employer's own.")

    def follow(self, topics: list[Topic], most: int) -> None:
        """Read the most promising unread links, taking turns among the topics."""
        links = [link for link in self._links if is_on(link.url, self._homes) and self._is_new(link.url)]
        rankings = [self._ranked(links, topic) for topic in topics]
        self._read_all([url for turn in zip_longest(*rankings) for url in turn if url], most)

    def _ranked(self, links: list[PageLink], topic: Topic) -> list[str]:
        scored = [(promise(link, topic, self._posting.title), link.url) for link in links]
        return [url for score, url in sorted(scored, key=lambda pair: -pair[0]) if score]

    def _is_new(self, url: str) -> bool:
        rules = self._robots.get(origin(url))
        barred = isinstance(rules, Protego) and not rules.can_fetch(url, USER_AGENT)
        return str(link_of(url)) not in self._tried and not barred

    def _read_all(
        self, urls: list[str], most: int = MAX_PAGES, is_posting: bool = False
    ) -> list[LexborHTMLParser]:
        distinct = {str(link_of(url)): url for url in urls if str(link_of(url)) not in self._tried}
        chosen = dict(list(distinct.items())[: 0 if self.out_of_time else min(most, self.pages_left)])
        self._tried |= set(chosen)
        pool = ThreadPoolExecutor(MAX_PAGES)
        futures = {url: pool.submit(self._fetch, url, is_posting) for url in chosen.values()}
        wait(futures.values(), self._deadline - time.monotonic())
        pool.shutdown(wait=False)
        trees = []
        for url, future in futures.items():
            try:
                trees.append(self._keep(future.result(0), is_posting))
            except (FetchError, TimeoutError) as error:
                self.problems.append(f"{url} was not read: {str(error) or 'it was too slow.'}")
        return trees

    def _keep(self, fetched: Fetched, is_posting: bool) -> LexborHTMLParser:
        if fetched.content_type and "html" not in fetched.content_type:
            raise FetchError("it is not a web page.")
        tree, page = parse(fetched.text), read_page(fetched.text, fetched.url)
        if is_posting:
            # A page that a script draws has its text only in the stored posting.
            page.passages = page.passages or passages_of(self._posting.description, set())
            page.is_posting = True
        else:
            page.passages = page.passages or self_description(tree)
        if all(link_of(page.url) != link_of(other.url) for other in self.pages):
            self.pages.append(page)
        links = [PageLink(urldefrag(url).url, text) for url, text in links_in(tree, fetched.url)]
        self._links += links[:MAX_LINKS]
        return tree

    def _fetch(self, url: str, is_posting: bool) -> Fetched:
        def admit(hop: str) -> None:
            # A home page may have moved to another name, but no other page may lead away.
            if not (is_posting or url in self._homes or is_on(hop, self._homes)):
                raise FetchError("it leads to another site.")
            self._obey_robots(hop)

        fetched = replace(self._client, before_request=admit).get(url, MAX_PAGE_BYTES)
        if url in self._homes and not is_on(fetched.url, self._homes):
            self._homes.append(f"{origin(fetched.url)}/")
        return fetched

    def _obey_robots(self, url: str) -> None:
        with self._host_locks.setdefault(origin(url), threading.Lock()):
            if origin(url) not in self._robots:
                self._robots[origin(url)] = self._read_robots(url)
            rules = self._robots[origin(url)]
            if isinstance(rules, FetchError):
                raise rules
            if not rules.can_fetch(url, USER_AGENT):
                raise FetchError("robots.txt asks programs to leave it alone.")
            delay = rules.crawl_delay(USER_AGENT) or 0
            if time.monotonic() + delay >= self._deadline:
                raise FetchError("there was no time left for it.")
            time.sleep(delay)

    def _read_robots(self, url: str) -> Protego | FetchError:
        """As RFC 9309 has it: no file allows everything, and a server that fails allows nothing."""
        try:
            return Protego.parse(self._client.get(f"{origin(url)}/robots.txt", MAX_PAGE_BYTES).text)
        except FetchError as error:
            return (
                FetchError(f"{hostname(url)} is down or not answering.")
                if error.transient
                else Protego.parse("")
            )
