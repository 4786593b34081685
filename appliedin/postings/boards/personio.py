"""Personio's XML feed, or the list behind its careers page where the feed is switched off."""

import re
from contextlib import suppress
from typing import Any

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.boards.xml_feed import feed_entries
from appliedin.postings.failures import FetchError
from appliedin.postings.net.client import MAX_LIST_BYTES, Client
from appliedin.postings.net.reply import NotFound
from appliedin.postings.pages.text import plain_line, under_headings
from appliedin.postings.posting import Posting
from appliedin.postings.values import day, dig, joined, line, several

# The feed has a job's text only in the language asked for. These are the commonest of those that it offers.
LANGUAGES = ("en", "de", "fr", "es", "nl", "it", "pt")


def _locate(address: Address) -> tuple[str, str]:
    return f"https://{address.account}.jobs.personio.com", f"https://{address.host}"


def _batch(board: Board, client: Client, offset: int) -> Batch:
    try:
        jobs = _feed(board, client, "")
    except NotFound:
        return batch_of(client.data(f"{board.api}/search.json"))
    # A text that stays empty is read from the job's page when it runs.
    with suppress(FetchError):
        for language in LANGUAGES:
            if not (lacking := [job for job in jobs if isinstance(job, dict) and not _text(job)]):
                break
            translated = {line(dig(job, "id")): job for job in _feed(board, client, f"?language={language}")}
            for job in lacking:
                job["jobDescriptions"] = dig(translated.get(line(job.get("id"))), "jobDescriptions")
    return Batch(jobs)


def _feed(board: Board, client: Client, query: str) -> list[Any]:
    source = client.get(f"{board.api}/xml{query}", MAX_LIST_BYTES).text
    lists = {"additionalOffices", "jobDescriptions"}
    return batch_of(feed_entries(source, "workzag-jobs", "position", lists)).entries


def _text(job: Any) -> str:
    sections = several(dig(job, "jobDescriptions"))
    return under_headings(*((dig(section, "name"), dig(section, "value")) for section in sections))


def _posting(board: Board, job: Any) -> Posting:
    number = line(dig(job, "id"))
    return Posting(
        title=plain_line(dig(job, "name")),
        company=plain_line(dig(job, "subcompany")),
        location=joined([dig(job, "office"), *several(dig(job, "additionalOffices"))]),
        description=_text(job),
        url=f"{board.api}/job/{number}" if re.fullmatch(r"[\w-]+", number) else "",
        posted=day(dig(job, "createdAt")),
    )


SYSTEM = BoardAdapter(r"/xml", _locate, _batch, _posting)
