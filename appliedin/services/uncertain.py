"""What the person needs in order to settle a send that nothing confirmed."""

from pathlib import Path
from typing import NamedTuple

from appliedin.graph import receipts
from appliedin.store.job import Job
from appliedin.store.store import Store


class PageShown(NamedTuple):
    words: list[str]  # What the page said after the press that it had not said before.
    picture: Path | None
    reply: str  # How the site answered, as a sentence.


def what_the_page_showed(store: Store, job: Job) -> PageShown | None:
    """None unless the job is uncertain and its receipt can be read."""
    if job.state != "uncertain" or not job.dossier.receipt:
        return None
    folder = store.home.job(job.id) / Path(job.dossier.receipt).name
    try:
        receipt = receipts.read(folder)
    except (OSError, ValueError):
        return None
    # The picture of the filled form shows nothing of what came after.
    pictures = [folder / Path(name).name for name in receipt.get("screenshots", []) if "filled" not in name]
    picture = next((path for path in reversed(pictures) if path.exists()), None)
    return PageShown(
        receipt.get("page_words", []), picture, _reply(receipt.get("proof", {}).get("status", ""))
    )


def _reply(status: str) -> str:
    if not status.isdecimal():
        return "The site never answered the request." if status else "No request was seen to carry it."
    if int(status) >= 400:
        return f"The site answered the request with error {status}."
    return f"The site answered the request with status {status}, which is no error."
