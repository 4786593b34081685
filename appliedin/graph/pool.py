"""Working on several jobs side by side, each under its own lock."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress

from appliedin.graph.context import RunContext
from appliedin.store.home import Busy
from appliedin.store.jobs import NoSuchJob


def for_each_job(
    job_ids: Sequence[str], context: RunContext, do: Callable[[str], object], most: int | None = None
) -> None:
    """Jobs start in the order given. One that another process holds is left to it."""
    waiting, errors = deque(job_ids), list[Exception]()

    def worker() -> None:
        while not errors:
            try:
                job_id = waiting.popleft()
            except IndexError:
                break
            try:
                with suppress(Busy, NoSuchJob), context.store.job_lock(job_id):
                    do(job_id)
            except Exception as error:
                errors.append(error)
        context.store.sql.close()

    # Daemons, so that Ctrl-C need not wait for a browser or a model. Every step is safe to lose.
    count = min(len(waiting), most or context.inputs.profile.queue.parallel)
    threads = [threading.Thread(target=worker, daemon=True) for _ in range(count)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    if errors:
        raise errors[0]
