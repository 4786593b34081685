"""Fetching one posting: from its system's API, else from its page, else from the page after JavaScript."""

import re
from collections.abc import Callable
from contextlib import suppress

from appliedin.errors import BadInput
from appliedin.postings.addresses import Address, address_of, aggregator
from appliedin.postings.boards.single import posting_from_api
from appliedin.postings.boards.systems import board_at
from appliedin.postings.failures import FetchError, Gone
from appliedin.postings.merge import check_expiry, merged
from appliedin.postings.net.client import Client, client_for
from appliedin.postings.net.reply import Fetched, NotFound
from appliedin.postings.pages.closed import closed_notice, missing_page_notice, notice_in
from appliedin.postings.pages.documents import document_text, is_document
from appliedin.postings.pages.labels import posting_from_text
from appliedin.postings.pages.links import is_specific, names_job, system_addresses
from appliedin.postings.pages.page import PostingPage, read_page
from appliedin.postings.pages.text import plain_text
from appliedin.postings.posting import Posting
from appliedin.postings.urls import hostname, link_of, without_apply

__all__ = ["FetchError", "Gone", "fetch_posting", "posting_from_html"]

Render = Callable[[str], str]

_EMPTY_APP = re.compile(r"""id=["']?(root|app|__next|__nuxt)\b[^<>]{0,200}>\s*(loading\W{0,3})?</""", re.I)


def fetch_posting(posting: Posting, render: Render | None = None) -> Posting:
    """The posting as its employer shows it now, in one try. Raises `Gone` or `FetchError`."""
    url = (posting.apply_url if aggregator(posting.url) else posting.url) or posting.url or posting.apply_url
    if not url or (aggregator(url) and posting.description):
        return posting
    client = client_for(url, posting.trusted)
    page = _read(url, posting, client, render)
    if page.posting is None:
        if posting.description:
            return posting
        raise _no_posting(url, page)
    check_expiry(page.posting)
    result = merged(posting, page.posting, page.structured)
    if result.excerpt and len(page.posting.description) > len(posting.description):
        result.description, result.excerpt = page.posting.description, False
    # Where a public page sends us next must not inherit the person's trust.
    result.trusted = posting.trusted and (client.private or bool(posting.apply_url))
    return result


def posting_from_html(html: str, url: str) -> Posting | None:
    return read_page(html, url).posting


def _read(url: str, posting: Posting, client: Client, render: Render | None) -> PostingPage:
    failure = None
    try:
        if page := _from_api(address_of(url), client) or _from_api(address_of(posting.apply_url), client):
            return page
    except FetchError as error:
        if error.retry_after:
            raise
        failure = error
    # An API can fail or omit an open job, so the page has the last word.
    page = _from_page(url, posting.title, client, render)
    shows_job = page.structured or page.has_form or (page.is_full and board_at(address_of(url)))
    if isinstance(failure, NotFound) and not shows_job:
        raise Gone(f"The hiring system no longer has the job. {failure}")
    if failure and page.posting is None:
        raise failure
    return page


def _from_api(address: Address | None, client: Client) -> PostingPage | None:
    board = board_at(address)
    if board is None or address is None or not address.job or client.private:
        return None
    posting = posting_from_api(board, address.job, client)
    return PostingPage(posting, structured=True) if posting.description else None


def _from_page(url: str, title: str, client: Client, render: Render | None) -> PostingPage:
    try:
        reply = client.get(url)
    except NotFound as error:
        raise Gone(f"The posting is gone. {error}") from None
    if is_document(reply.body) or not re.search(r"<[a-z!]", reply.text[:20_000], re.I):
        return _from_document(reply)
    page = _open_page(reply.text, reply.url, title)
    if not page.structured and _sent_to_board(url, reply.url):
        raise Gone(f"The posting's address now leads to the list of jobs at {reply.url}.")
    if not page.structured and (embedded := _embedded(reply, client)):
        return embedded
    if page.has_form and not page.is_full:
        return _page_before_form(reply.url, client) or page
    return _after_script(page, reply, title, render) if _waits_for_script(page, reply) else page


def _waits_for_script(page: PostingPage, reply: Fetched) -> bool:
    if page.structured or page.is_list or "<script" not in reply.text.lower():
        return False
    return not page.is_full or bool(_EMPTY_APP.search(reply.text))


def _after_script(page: PostingPage, reply: Fetched, title: str, render: Render | None) -> PostingPage:
    if render is None:
        # What stands in for the posting until the script has run must not be stored as its text.
        return page if page.has_form or (page.posting and page.posting.apply_url) else PostingPage()
    drawn = _open_page(render(reply.url), reply.url, title)
    return drawn if drawn.posting or not page.posting else page


def _open_page(markup: str, url: str, title: str) -> PostingPage:
    page = read_page(markup, url, title)
    if notice := closed_notice(markup) or (None if page.structured else missing_page_notice(page.text)):
        raise Gone(f"The page says: {notice}")
    return page


def _from_document(reply: Fetched) -> PostingPage:
    if is_document(reply.body):
        try:
            text = document_text(reply.body, reply.url)
        except BadInput as error:
            raise FetchError(str(error)) from None
    else:
        text = reply.text if reply.content_type.startswith("text/") else ""
    if notice := notice_in(text) or missing_page_notice(text):
        raise Gone(f"The page says: {notice}")
    posting = posting_from_text(plain_text(text))
    found = posting.model_copy(update={"url": reply.url, "apply_url": posting.apply_url or posting.url})
    return PostingPage(found if len(text) > 100 else None, text=text)


def _sent_to_board(asked: str, landed: str) -> bool:
    before, after = link_of(asked), link_of(landed)
    if not is_specific(asked) or names_job(landed) or (before.host, before.path) == (after.host, after.path):
        return False
    if without_apply(landed) != landed or re.search(r"log-?in|sign-?in|auth|consent", landed, re.I):
        return False
    lost_id = before.has_job_id and not after.has_job_id and before.path.startswith(f"{after.path}/")
    is_list = after._replace(query="").is_board and not re.search(r"id=|\d{3}", after.query, re.I)
    return is_list or lost_id or board_at(address_of(landed)) is not None


def _embedded(reply: Fetched, client: Client) -> PostingPage | None:
    """The job that an employer's page shows through a hiring system's script."""
    wanted = address_of(reply.url)
    if wanted is None or wanted.account or not wanted.job:
        return None
    for address, _ in system_addresses(reply.text):
        if address.system == wanted.system:
            with suppress(FetchError):
                return _from_api(address._replace(job=wanted.job), client)
            break
    return None


def _page_before_form(url: str, client: Client) -> PostingPage | None:
    """A form at /apply often leaves the description on the page before it."""
    before = without_apply(url)
    if before == url or not is_specific(before):
        return None
    try:
        page = read_page(client.get(before).text, before)
    except FetchError:
        return None
    return page if page.is_full else None


def _no_posting(url: str, page: PostingPage) -> FetchError:
    if page.is_list:
        return FetchError(
            f"{url} lists several jobs. Add one job's link, or use `appliedin watch add` on it."
        )
    return FetchError(
        f"No posting was found at {hostname(url)}; it may need a sign-in. "
        "Open it in your browser, then paste its text into `appliedin add -`."
    )
