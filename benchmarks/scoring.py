"""Beside TF-IDF: `python -m benchmarks.scoring [PART]...`, with the parts that `main` lists."""

import json
import sys
import time
from collections.abc import Iterator, Sequence
from datetime import date
from hashlib import sha256
from math import log2
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from appliedin.postings.filters import Screen
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.score import Scorer
from appliedin.postings.screening.conditions.read import conditions_of
from appliedin.profile.search import Search
from appliedin.resume.importers.read import read_resume
from appliedin.resume.schema import Resume
from benchmarks.material import FIXTURES, ROOT, real
from benchmarks.tfidf import similarities

TODAY = date(2026, 12, 1)
LABELS = ROOT / "benchmarks" / "labels" / "scoring.json"
GOOD, BORDERLINE, POOR = 2, 1, 0
Table = Sequence[Sequence[float]]


def load_postings() -> list[Posting]:
    lines = (real() / "postings.jsonl").read_text("utf-8").split("\n")
    return [Posting.model_validate_json(line) for line in lines if line]


def key(posting: Posting) -> str:
    return sha256(posting.description.encode()).hexdigest()[:10]


def as_text(posting: Posting) -> str:
    return f"{posting.title}\n\n{posting.description}"


def candidate(name: str) -> Resume:
    return Resume.model_validate_json((FIXTURES / "candidates" / f"{name}.json").read_bytes())


def ranked(scores: Sequence[float], grades: Sequence[int]) -> list[int]:
    """The grades from the best score down. A tie goes against the scorer."""
    return [grade for _, grade in sorted(zip((-score for score in scores), grades, strict=True))]


def ndcg(grades: list[int]) -> float:
    found, best = (
        sum(g / log2(rank + 2) for rank, g in enumerate(order[:10]))
        for order in (grades, sorted(grades)[::-1])
    )
    return found / best


def average_precision(grades: list[int]) -> float:
    ranks = [rank for rank, grade in enumerate(grades, 1) if grade]
    return mean(found / rank for found, rank in enumerate(ranks, 1))


def report_fit(part: str, held_aside: bool) -> None:
    labels = json.loads(LABELS.read_text("utf-8"))["candidates"]
    postings = [each for index, each in enumerate(load_postings()) if (index % 3 == 0) == held_aside]
    resumes = [candidate(name) for name in labels]
    grades = [
        [GOOD if key(p) in own["worth applying"] else int(key(p) in own["borderline"]) for p in postings]
        for own in labels.values()
    ]
    ours = [[scorer.fit(p).score for p in postings] for scorer in (Scorer(r, today=TODAY) for r in resumes)]
    theirs = similarities(["\n".join(r.career_lines()) for r in resumes], list(map(as_text, postings)))
    # TF-IDF has no pass mark, so it passes as many pairs as the score does.
    passes = sum(score >= 60 for row in ours for score in row)
    mark = sorted((score for row in theirs for score in row), reverse=True)[passes - 1]
    print(f"{part}: {len(postings)} postings, {len(resumes)} candidates")
    _print_fit("built-in", ours, grades, 60)
    _print_fit("TF-IDF", theirs, grades, mark)


def _print_fit(name: str, scores: Table, grades: list[list[int]], mark: float) -> None:
    orders = [ranked(row, own) for row, own in zip(scores, grades, strict=True) if any(own)]
    pairs = [pair for row, own in zip(scores, grades, strict=True) for pair in zip(row, own, strict=True)]
    good, poor = ([score for score, grade in pairs if grade == kind] for kind in (GOOD, POOR))
    print(
        f"  {name:9} nDCG@10 {mean(map(ndcg, orders)):.3f}  MAP {mean(map(average_precision, orders)):.3f}"
        f"  wrong skips {sum(score < mark for score in good)} of {len(good)}"
        f"  wrong passes {sum(score >= mark for score in poor)} of {len(poor)}"
    )


def report_matching() -> None:
    """Plain-text resumes, each written for one kind of job, against jobs that are plain text too."""
    postings = load_postings()
    english = json.loads((FIXTURES / "matching" / "resumes_en.json").read_text("utf-8"))
    wanted = json.loads(LABELS.read_text("utf-8"))["matching"]
    right = [[int(key(posting) in keys) for posting in postings] for keys in wanted]
    _print_matching("English", english, list(map(as_text, postings)), right)
    spanish = json.loads((FIXTURES / "matching" / "spanish.json").read_text("utf-8"))
    right = [[int(name == each["job"]) for name in spanish["jobs"]] for each in spanish["resumes"]]
    _print_matching(
        "Spanish", [each["text"] for each in spanish["resumes"]], list(spanish["jobs"].values()), right
    )


def report_languages() -> None:
    """Languages that the word lists lack. Each resume's earlier job is a neighbour of the right one."""
    sets = json.loads((FIXTURES / "matching" / "other_languages.json").read_text("utf-8"))
    for language, each in sets.items():
        right = [[int(name == resume["job"]) for name in each["jobs"]] for resume in each["resumes"]]
        texts = [resume["text"] for resume in each["resumes"]]
        _print_matching(language, texts, list(each["jobs"].values()), right)


def _print_matching(language: str, resumes: list[str], jobs: list[str], right: list[list[int]]) -> None:
    scorers = [Scorer.from_text(text, TODAY) for text in resumes]
    ours: Table = [[scorer.fit(Posting(description=job)).score for job in jobs] for scorer in scorers]
    print(f"matching in {language}: {len(resumes)} resumes, {len(jobs)} jobs")
    for name, scores in (("built-in", ours), ("TF-IDF", similarities(resumes, jobs))):
        firsts = sum(ranked(row, own)[0] for row, own in zip(scores, right, strict=True))
        columns = zip(zip(*scores, strict=True), zip(*right, strict=True), strict=True)
        by_job = mean(average_precision(ranked(column, own)) for column, own in columns if any(own))
        print(f"  {name:9} right job first {firsts} of {len(resumes)}  MAP of resumes for a job {by_job:.3f}")


def report_neighbours() -> None:
    """Career changers against neighbouring occupations, read by the importer as `appliedin score` does."""
    sets = json.loads((FIXTURES / "matching" / "neighbours.json").read_text("utf-8"))
    for language, each in sets.items():
        texts, jobs = [resume["text"] for resume in each["resumes"]], list(each["jobs"].values())
        ours: Table = [[s.fit(Posting(description=job)).score for job in jobs] for s in map(_imported, texts)]
        print(f"neighbours in {language}: {len(texts)} resumes, {len(jobs)} jobs")
        for name, scores in (("built-in", ours), ("TF-IDF", similarities(texts, jobs))):
            firsts: dict[bool, list[int]] = {False: [], True: []}
            for row, resume in zip(scores, each["resumes"], strict=True):
                right = [int(job == resume["job"]) for job in each["jobs"]]
                firsts[resume["held_aside"]].append(ranked(row, right)[0])
            tuning, aside = (f"{sum(part)} of {len(part)}" for part in firsts.values())
            print(f"  {name:9} right job first: tuning {tuning}, held aside {aside}")


def _imported(text: str) -> Scorer:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "resume.txt"
        path.write_text(text, "utf-8")
        read = read_resume(path)
    return Scorer(read.resume, read.text, TODAY)


def stitched(postings: list[Posting], number: int) -> Iterator[Posting]:
    """New postings of the same lengths, from paragraphs picked at random."""
    random = Random(0)
    paragraphs = [part for posting in postings for part in posting.description.split("\n\n")]
    for model in random.choices(postings, k=number):
        text = ""
        while len(text) < len(model.description):
            text += random.choice(paragraphs) + "\n\n"
        yield model.model_copy(update={"description": text[: len(model.description)]})


def report_speed() -> None:
    postings = load_postings()
    search = Search(
        titles=["Software Engineer"], locations=["Austin, TX", "Remote, US"], exclude_words=["clearance"]
    )
    started = time.process_time()
    screen, scorer = Screen(search, TODAY), Scorer(candidate("engineer"), today=TODAY)
    print(f"speed, in CPU time: {1000 * (time.process_time() - started):.0f} ms to set up")
    for state, batch in (("cold", postings), ("warm, stitched", list(stitched(postings, 1000)))):
        started = time.process_time()
        results = [((screen.refusal(each), conditions_of(each)), scorer.fit(each)) for each in batch]
        print(f"  {state}: {1000 * (time.process_time() - started) / len(results):.2f} ms a posting")
    print(f"  largest result: {max(len(fit.model_dump_json().encode()) for _, fit in results)} bytes")


def main() -> None:
    # Speed comes first, while the caches are cold.
    parts = {
        "speed": report_speed,
        "tuning": lambda: report_fit("tuning", held_aside=False),
        "held-aside": lambda: report_fit("held aside", held_aside=True),
        "matching": report_matching,
        "neighbours": report_neighbours,
        "languages": report_languages,
    }
    for name, report in parts.items():
        if name in (sys.argv[1:] or parts):
            report()


if __name__ == "__main__":
    main()
