"""Installing and removing the optional embedding model that helps with suggestions."""

import shutil
from pathlib import Path

from appliedin.answers import embedding
from appliedin.graph.pool import for_each_job
from appliedin.services.refresh import context_without_model, up_to_date
from appliedin.store.store import Store

OFFER = (
    f"This downloads {embedding.REPOSITORY} ({embedding.MEGABYTES} MB, Apache 2.0) from Hugging Face, "
    "which sees your IP address. The model runs on this machine, and no question or answer leaves it."
)


def _folder(store: Store) -> Path:
    return store.home.root / "models" / "embedding"


def is_installed(store: Store) -> bool:
    return embedding.is_installed(_folder(store))


def install(store: Store) -> None:
    """Call this only once the person has agreed to `OFFER`."""
    embedding.download(_folder(store))
    _suggest_again(store)


def remove(store: Store) -> None:
    shutil.rmtree(_folder(store), ignore_errors=True)
    _suggest_again(store)


def _suggest_again(store: Store) -> None:
    if not (asking := store.jobs.ids("needs_answer")):
        return
    context = context_without_model(store)

    def again(job_id: str) -> None:
        job = store.jobs.get(job_id)
        job.stamp = ""
        store.jobs.save(job)
        up_to_date(job_id, context)

    for_each_job(asking, context, again)
