"""Searching a made-up index of 5 million rows, against Arrow's bare scan of the same columns.

    python -m benchmarks.index [--rows N] [--keep FOLDER]

Each figure comes from a process of its own. `--keep` reuses the generated file between runs.
"""

import argparse
import json
import logging
import os
import random
import subprocess
import sys
import threading
import time
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

GROUP_ROWS = 125_000
SEARCHES = [("data analyst", "Toronto"), ("nurse", "Leeds"), ("engineer", "Boise"), ("manager", "anywhere")]
RANKS = ["", "", "", "Senior", "Junior", "Lead", "Assistant", "Principal"]
FIELDS = "Data|Software|Sales|Finance|Marketing|Project|Warehouse|Clinical|Retail|Quality|Service|Security"
ROLES = "Analyst|Engineer|Manager|Associate|Nurse|Technician|Driver|Cook|Clerk|Designer|Director|Specialist"
TOWNS = {
    "US": "New York, NY|Austin, TX|Denver, CO|Chicago, IL|Seattle, WA|Miami, FL|Boston, MA|Remote, US",
    "DE": "Berlin|München|Hamburg, Germany|Köln|Leipzig|Stuttgart, Deutschland",
    "GB": "London, UK|Manchester|Bristol, England|Leeds",
    "CA": "Toronto, ON|Vancouver, BC|Montréal, QC",
    "IN": "Bengaluru, India|Pune",
    "FR": "Paris, France|Lyon",
}


def generate(path: Path, rows: int) -> None:
    """Nearly every title is distinct, as are 50,000 locations. A third of the rows lack their country."""
    from appliedin.practice.openings import Opening

    def pick(values: list[str | None], seed: int) -> pa.Array:
        at = pc.floor(pc.multiply(pc.random(GROUP_ROWS, initializer=seed), len(values)))
        return pa.array(values, pa.string()).take(at.cast(pa.int32()))

    def join(*parts: object) -> pa.Array:
        return pc.binary_join_element_wise(*parts, "")

    chance = random.Random(1)
    names = ["".join(chance.choices("bcdfgklmnprstaeiou", k=7)).title() for _ in range(2000)]
    titles = [
        f"{r} {f} {role}".strip() for r in RANKS for f in FIELDS.split("|") for role in ROLES.split("|")
    ]
    towns = [(town, code) for code, some in TOWNS.items() for town in some.split("|")]
    places = towns * 4000 + [(f"{name} Park, {town}", code) for name in names for town, code in towns]
    places += [("Boise, ID", "US")] * 20
    locations = [town for town, _ in places]
    countries = [code if chance.random() > 1 / 3 else None for _, code in places]
    days = [(datetime(2026, 10, 1) + timedelta(minutes=5 * step)).isoformat() for step in range(25_000)]
    writer = None
    for first in range(0, rows, GROUP_ROWS):
        ids = pa.array(range(first, first + GROUP_ROWS)).cast(pa.string())
        company = pick(list(names), first + 1)
        url = join("http://127.0.0.1:9/", company, "/jobs/", ids)
        columns = {
            "url": url,
            "title": join(pick(list(titles), first + 2), ", ", pick(list(names), first + 3)),
            "company": company,
            "location": pick(list(locations), first + 4),
            "is_remote": pick([None, None, "false", "false", "false", "true"], first + 5),
            "salary_min": pick([None, None, "60000.0", "72000.0"], first + 6),
            "salary_max": pick([None, None, "80000.0", "99000.0"], first + 6),
            "salary_currency": pick([None, None, "USD", "EUR"], first + 6),
            "salary_period": pick([None, None, "YEAR", "YEAR"], first + 6),
            "description": pick([f"{name}. {Opening('1').description[:300]}" for name in names], first + 7),
            "posted_at": pick(list(days), first + 8),
            "apply_url": join(url, "/apply"),
            "country_iso": pick(countries, first + 4),
        }
        table = pa.table(columns)
        writer = writer or pq.ParquetWriter(path, table.schema, compression="zstd")
        writer.write_table(table)
    assert writer
    writer.close()


def serve(folder: Path, rows: int) -> str:
    from flask import Flask
    from werkzeug.serving import make_server

    manifest = {"generated_at": "2026-12-28", "all": {"parquet": "all.parquet", "rows": rows}}
    (folder / "manifest.json").write_text(json.dumps(manifest))
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, Flask(__name__, static_folder=folder, static_url_path=""))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/manifest.json"


def timed_step(arguments: list[str]) -> None:
    """In the child process: one scan or search, timed without its imports."""
    from appliedin.postings.search.index import search_index
    from appliedin.postings.search.index_cache import IndexCache
    from appliedin.postings.search.index_rows import COLUMNS
    from appliedin.postings.search.query import build_query
    from appliedin.profile.search import Search

    began, cpu = time.perf_counter(), time.process_time()
    if arguments[0] == "scan":
        batches = pq.ParquetFile(arguments[1]).iter_batches(columns=[*COLUMNS, "description"])
        found = sum(batch.num_rows for batch in batches)
    else:
        cache = IndexCache(
            os.environ["APPLIEDIN_INDEX_URL"], Path(os.environ["APPLIEDIN_HOME"], "cache/index")
        )
        result = search_index(cache, build_query(*arguments[1:], Search(), None), 200, lambda posting: True)
        assert not result.problem and all(posting.description for posting in result.postings)
        found = len(result.postings)
    print(json.dumps([time.perf_counter() - began, time.process_time() - cpu, found]))


def child(arguments: list[str], env: dict[str, str]) -> tuple[list[float], float]:
    """What it printed, and its peak memory in MB."""
    import psutil

    process = psutil.Popen([sys.executable, "-m", *arguments], env=env, stdout=subprocess.PIPE)
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, output
    return json.loads(output), usage.ru_maxrss / (1024 * 1024 if sys.platform == "darwin" else 1024)


def main() -> None:
    from benchmarks.processes import person

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=5_000_000)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).absolute()
        folder.mkdir(exist_ok=True)
        path = folder / "all.parquet"
        if not path.exists():
            # In a process of its own, since a child's peak memory starts from its parent's.
            subprocess.run(
                [sys.executable, "-m", __spec__.name, "generate", path, str(options.rows)], check=True
            )
        with person(APPLIEDIN_INDEX_URL=serve(folder, options.rows)) as user:
            began = time.perf_counter()
            rows, peak = child(["appliedin", "find", ", ".join(SEARCHES[0]), "--json"], user.env)
            print(f"first `find`: {time.perf_counter() - began:.1f} s, {peak:.0f} MB, {len(rows)} jobs")
            (base, base_cpu, count), peak = child([__spec__.name, "scan", str(path)], user.env)
            print(f"bare scan of {count:,} rows: {base:.2f} s, {base_cpu:.2f} CPU s, {peak:.0f} MB")
            for words, place in SEARCHES:
                (seconds, cpu, count), peak = child([__spec__.name, "search", words, place], user.env)
                print(
                    f"{words}, {place}: {seconds:.2f} s ({seconds / base:.2f}x), "
                    f"{cpu:.2f} CPU s ({cpu / base_cpu:.2f}x), {peak:.0f} MB, {count} rows"
                )


if __name__ == "__main__":
    if sys.argv[1:2] == ["generate"]:
        generate(Path(sys.argv[2]), int(sys.argv[3]))
    elif sys.argv[1:2] in (["scan"], ["search"]):
        timed_step(sys.argv[1:])
    else:
        main()
