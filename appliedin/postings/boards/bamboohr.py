"""BambooHR's careers list, or its embedded widget where the list is switched off."""

from typing import Any

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.failures import FetchError
from appliedin.postings.inputs.rows import stated_pay
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import attribute, parse, plain_line, plain_text, text_of
from appliedin.postings.posting import Posting
from appliedin.postings.values import day, dig, flag, joined, line

_REMOTE = {"0": False, "1": True, "2": False}  # On site, remote, hybrid.


def _locate(address: Address) -> tuple[str, str]:
    return f"https://{address.host}/careers", f"https://{address.host}"


def _batch(board: Board, client: Client, offset: int) -> Batch:
    try:
        reply = client.data(f"{board.api}/careers/list")
        return batch_of(dig(reply, "result"), dig(reply, "meta", "totalCount"))
    except FetchError as error:
        if error.transient or not (entries := _from_widget(board, client)):
            raise
        return Batch(entries)


def _from_widget(board: Board, client: Client) -> list[dict[str, Any]]:
    """In the list's own shape."""
    return [
        {
            "id": attribute(item, "id").removeprefix("bhrPositionID_"),
            "jobOpeningName": text_of(item.css_first("a")),
            "location": {"city": text_of(item.css_first(".BambooHR-ATS-Location"))},
        }
        for item in parse(client.get(f"{board.api}/jobs/embed2.php").text).css("li[id^=bhrPositionID_]")
    ]


def _detail(board: Board, client: Client, job: str) -> Posting:
    opening = dig(client.data(f"{board.api}/careers/{job}/detail"), "result", "jobOpening")
    return _posting(board, {**opening, "id": job} if isinstance(opening, dict) else None)


def _posting(board: Board, job: Any) -> Posting:
    number = line(dig(job, "id"))
    parts = ("city", "state", "province", "addressCountry", "country")
    places = (joined([dig(job, key, part) for part in parts], ", ") for key in ("location", "atsLocation"))
    return Posting(
        title=plain_line(dig(job, "jobOpeningName")),
        location=next(filter(None, places), ""),
        description=plain_text(dig(job, "description")),
        url=f"{board.api}/careers/{number}" if number.isdigit() else "",
        posted=day(dig(job, "datePosted")),
        remote=flag(dig(job, "isRemote")) or _REMOTE.get(line(dig(job, "locationType"))),
        **stated_pay({"pay": dig(job, "compensation")}),
    )


SYSTEM = BoardAdapter(
    r"/careers/list|/jobs/embed2\.php",
    _locate,
    _batch,
    _posting,
    detail=_detail,
    job_in_url=r"/careers/(\d+)",
)
