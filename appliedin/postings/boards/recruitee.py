"""Recruitee's careers site API."""

from typing import Any

from appliedin.postings.addresses import Address
from appliedin.postings.boards.board import Batch, Board, BoardAdapter, batch_of
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import plain_text
from appliedin.postings.posting import Posting
from appliedin.postings.urls import web_url
from appliedin.postings.values import amount, day, dig, flag, joined, line, period, several


def _locate(address: Address) -> tuple[str, str]:
    return (f"https://{address.host}",) * 2


def _batch(board: Board, client: Client, offset: int) -> Batch:
    return batch_of(dig(client.data(f"{board.api}/api/offers/"), "offers"))


def _posting(board: Board, job: Any) -> Posting:
    places = [joined([dig(at, "city"), dig(at, "country")], ", ") for at in several(dig(job, "locations"))]
    texts = (plain_text(dig(job, part)) for part in ("description", "requirements"))
    # `careers_url` is on the employer's own domain where it has one, and people meet both addresses.
    hosted = web_url(f"{board.api}/o/{slug}") if (slug := line(dig(job, "slug"))) else ""
    url = web_url(line(dig(job, "careers_url"))) or hosted
    return Posting(
        title=line(dig(job, "title")),
        company=line(dig(job, "company_name")),
        location=joined(places) or line(dig(job, "location")),
        description="\n\n".join(filter(None, texts)),
        url=url,
        apply_url=web_url(line(dig(job, "careers_apply_url"))),
        aliases=[hosted] if hosted and hosted != url else [],
        posted=day(dig(job, "published_at") or dig(job, "created_at")),
        expires=day(dig(job, "close_at")),
        remote=flag(dig(job, "remote")),
        pay_min=amount(dig(job, "salary", "min")),
        pay_max=amount(dig(job, "salary", "max")),
        pay_currency=line(dig(job, "salary", "currency")),
        pay_per=period(dig(job, "salary", "period")),
    )


SYSTEM = BoardAdapter(r"/api/offers", _locate, _batch, _posting)
