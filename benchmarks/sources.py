"""How fast a large file of postings is read and keyed, and in how much memory."""

import csv
import json
import tempfile
import time
import tracemalloc
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from appliedin.postings.identity import identity_keys, likeness_key
from appliedin.postings.sources import read_source
from appliedin.textfile import MB
from benchmarks.material import real

POSTINGS = 30_000
COLUMNS = ("title", "company", "location", "description", "url")


def rows() -> Iterator[dict[str, str]]:
    with (real() / "postings.jsonl").open(encoding="utf-8") as lines:
        samples = [json.loads(line) for line in lines]
    for number, sample in enumerate(islice(cycle(samples), POSTINGS)):
        whole = sample | {"url": f"https://careers.example/jobs/{number}?utm_source=feed"}
        yield {column: whole[column] for column in COLUMNS}


def write(path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".csv":
            writer = csv.DictWriter(file, COLUMNS)
            writer.writeheader()
            writer.writerows(rows())
        else:
            file.writelines(json.dumps(row) + "\n" for row in rows())


def measure(path: Path) -> str:
    start = time.process_time()
    keyed = sum(bool(identity_keys(job) and likeness_key(job)) for job in read_source(str(path)))
    each = (time.process_time() - start) / POSTINGS * 1000
    tracemalloc.start()
    for _ in read_source(str(path)):
        pass
    peak = tracemalloc.get_traced_memory()[1] / MB
    tracemalloc.stop()
    size = path.stat().st_size / MB
    return f"{path.name}: {size:.0f} MB, {keyed} keyed, {each:.2f} ms of CPU each, peak {peak:.0f} MB"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("postings.jsonl", "postings.csv"):
            write(Path(folder, name))
            print(measure(Path(folder, name)))


if __name__ == "__main__":
    main()
