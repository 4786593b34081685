"""Spreading work that only computes over the machine's cores, which threads cannot do."""

import gc
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from typing import TypeVar

from appliedin.graph.context import RunContext
from appliedin.llm.settings import ModelSettings
from appliedin.store.home import Home
from appliedin.store.store import Store

MOST_PROCESSES = 4
# A process takes about as long to start as a batch takes, so each needs a few.
BATCHES_A_PROCESS = 3

Result = TypeVar("Result")
BatchWork = Callable[[Sequence[str], RunContext], Result]


def map_batches(do: BatchWork[Result], batches: list[Sequence[str]], context: RunContext) -> Iterator[Result]:
    """The results in order. In another process `do` gets a context of its own, so it is no closure."""
    count = min(os.cpu_count() or 1, MOST_PROCESSES, len(batches) // BATCHES_A_PROCESS)
    if count < 2:
        yield from (do(batch, context) for batch in batches)
        return
    work = partial(_in_own_context, do, context.store.home, context.settings, context.until_score)
    with ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_worker) as pool:
        yield from pool.map(work, batches)


def _in_own_context(
    do: BatchWork[Result], home: Home, settings: ModelSettings | None, until_score: bool, batch: Sequence[str]
) -> Result:
    return do(batch, replace(_context_of(home), settings=settings, until_score=until_score))


@cache
def _context_of(home: Home) -> RunContext:
    return RunContext.begin(Store(home))


def _start_worker() -> None:
    # Ctrl-C and the terminal are the parent's.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.getLogger().addHandler(logging.NullHandler())
    gc.set_threshold(100_000)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Even after `kill -9`. A batch is one commit, so nothing is left half done."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
