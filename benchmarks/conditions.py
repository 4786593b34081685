"""Sentences that stand in a person's way: `python -m benchmarks.conditions [--misses]`."""

import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from appliedin.graph.eligibility import Eligibility
from appliedin.postings.posting import Posting
from appliedin.postings.scoring.score import Scorer
from appliedin.postings.screening.conditions.read import conditions_of
from appliedin.practice import CANDIDATE
from appliedin.profile.schema import Profile
from appliedin.resume.schema import Resume
from benchmarks.material import FIXTURES

SETS = FIXTURES / "postings" / "conditions"
HELD_ASIDE = "held-aside"  # Only its totals are shown, so that nobody tunes on its misses.
JOB = "What you will do:\n- Build services in Python\nRequirements:\n- Python and Go\n\nAbout the role\n"


class Case(NamedTuple):
    sentence: str
    is_obstacle: bool
    is_quoted: bool
    skips_job: bool


def cases(path: Path) -> Iterator[Case]:
    resume = Resume.model_validate_json((CANDIDATE / "resume.json").read_bytes())
    scorer = Scorer(resume)
    for person in tomllib.loads(path.read_text("utf-8")).values():
        profile = Profile.model_validate(tomllib.loads(person["profile"]))
        eligibility = Eligibility(profile, resume, lambda: scorer.candidate)
        for sentence in (*person["against"], *person["harmless"]):
            posting = Posting(title="Engineer", location=person["location"], description=JOB + sentence)
            found = [each for each in eligibility.obstacles(posting, conditions_of(posting)) if each.quote]
            skips_job = any(each.rules_out for each in found)
            yield Case(sentence, sentence in person["against"], bool(found), skips_job)


def main() -> None:
    for path in sorted(SETS.glob("*.toml")):
        found = list(cases(path))
        for name, is_obstacle in (("obstacles", True), ("harmless", False)):
            part = [case for case in found if case.is_obstacle == is_obstacle]
            quoted, skipped = sum(case.is_quoted for case in part), sum(case.skips_job for case in part)
            print(f"{path.stem}: of {len(part)} {name}, {quoted} are quoted, and {skipped} skip the job")
        for case in found if "--misses" in sys.argv and path.stem != HELD_ASIDE else []:
            if case.is_obstacle != case.is_quoted:
                print(f"  {case.sentence.splitlines()[-1]}")


if __name__ == "__main__":
    main()
