"""Personio's XML feed."""

import re
from xml.etree import ElementTree

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.net.client import MAX_LIST_BYTES, Client
from appliedin.postings.pages.text import plain_text
from appliedin.postings.posting import Posting
from appliedin.postings.values import day, joined, line, printable


def _locate(address: Address) -> tuple[str, str]:
    return f"https://{address.account}.jobs.personio.com", f"https://{address.host}"


def _batch(board: Board, client: Client, offset: int) -> Batch:
    return batch_of(_positions(client.get(f"{board.api}/xml", MAX_LIST_BYTES).text))


def _positions(source: str) -> list[ElementTree.Element] | None:
    # The feed defines no entities, and ones that nest can fill the memory.
    if "<!ENTITY" in source:
        return None
    try:
        root = ElementTree.fromstring(printable(source).strip())
    except ElementTree.ParseError:
        return None
    return root.findall("position") if root.tag == "workzag-jobs" else None


def _posting(board: Board, job: ElementTree.Element) -> Posting:
    number = line(job.findtext("id"))
    sections = (
        f"{line(section.findtext('name'))}\n{plain_text(section.findtext('value'))}".strip()
        for section in job.iter("jobDescription")
    )
    return Posting(
        title=line(job.findtext("name")),
        company=line(job.findtext("subcompany")),
        location=joined([office.text for office in job.iter("office")]),
        description="\n\n".join(filter(None, sections)),
        url=f"{board.api}/job/{number}" if re.fullmatch(r"[\w-]+", number) else "",
        posted=day(job.findtext("createdAt")),
    )


SYSTEM = BoardAdapter(r"/xml", _locate, _batch, _posting)
