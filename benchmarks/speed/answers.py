"""`answer --remember` and bare `appliedin`, with 50 and with 500 jobs waiting and 2,000 kept answers."""

import resource
from collections.abc import Iterator
from itertools import islice, product

from appliedin.answers.kept import Kept
from appliedin.browser.results import Rehearsal
from appliedin.forms import Field
from appliedin.postings.posting import Posting
from appliedin.practice import adverts
from appliedin.services import intake
from appliedin.store.home import Home
from appliedin.store.store import Store
from benchmarks import processes
from benchmarks.speed.report import Line

SIZES = (50, 500)
KEPT = 2_000
_TOOLS = ["".join(letters).title() for letters in product("bdfgklmnpr", "aeiou", "lmnrstvxz", "aeiou")]
_KNOWN = ["First name", "Last name", "Email", "Phone", "LinkedIn profile", "Where do you live?"]


def _fields(number: int) -> list[Field]:
    """Seven that the profile settles, one that every job asks, and one of this job's own."""
    choices = {
        "visa": "Will you now or in the future require visa sponsorship?",
        "shared": "Can you join an on-call rotation?",
        "own": f"Are you willing to learn {_TOOLS[number]}?",
    }
    return [
        *(Field(id=f"known{at}", label=label, required=True) for at, label in enumerate(_KNOWN)),
        Field(id="resume", label="Resume", kind="file", required=True),
        *(
            Field(id=key, label=label, kind="select", options=["Yes", "No"], required=True)
            for key, label in choices.items()
        ),
    ]


def _fill(me: processes.Person, size: int) -> list[str]:
    """The first job is prepared by a run, and the others take a copy of its work with forms of their own."""
    store = Store(Home(me.home))
    postings = [
        Posting(
            title="Backend Engineer",
            company=f"{name} Freight",
            location="Austin, TX",
            description=f"{adverts.BACKEND}\nAbout {name}.",
        )
        for name in _TOOLS[-size:]
    ]
    ids = list(intake.queue_all(store, postings))
    for number, job_id in enumerate(ids):
        job, url = store.jobs.get(job_id), f"http://127.0.0.1/jobs/{number}"
        if number:
            job.dossier = store.jobs.get(ids[0]).dossier
            job.transition("open_questions", "Asks a question.")
        job.dossier.form, job.dossier.seen_live = (
            Rehearsal(url=url, destination=url, fields=_fields(number)),
            True,
        )
        store.jobs.save(job)
        if not number:
            me.measure("run", job_id)
    with store.transaction():
        for name in islice(_TOOLS, KEPT):
            label = f"Have you administered {name} in production?"
            store.answers.add(
                Kept(label=label, value="No", scope="everyone", kind="select", options=["Yes", "No"])
            )
    me.measure()
    assert store.jobs.counts() == {"needs_answer": size}
    return ids


def _timed(me: processes.Person, *arguments: object) -> tuple[float, float]:
    """Seconds on the clock, and of CPU."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    return me.measure(*arguments).seconds, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def _times(size: int) -> dict[str, tuple[float, float]]:
    with processes.person() as me:
        first, times = _fill(me, size)[0], {}
        times["`answer --remember`, a question of one job"] = _timed(
            me, "answer", first, "own", "Yes", "--remember"
        )
        times["`answer --remember`, a question of every job"] = _timed(
            me, "answer", first, "shared", "Yes", "--remember"
        )
        assert all("on-call" not in row["reason"] for row in me.json("list"))
        times["`appliedin`"] = _timed(me)
        profile = me.home / "profile.toml"
        profile.write_text(profile.read_text("utf-8").replace("165000", "170000"), "utf-8")
        times["`appliedin`, after an edit of the profile"] = _timed(me)
        return times


def measure() -> Iterator[Line]:
    few, many = map(_times, SIZES)
    for work, (seconds, cpu) in many.items():
        yield Line(
            f"{work}; {SIZES[1]} jobs",
            f"{seconds:.2f} s ({cpu:.2f} s of CPU), {seconds / few[work][0]:.1f} times",
            f"{few[work][0]:.2f} s ({few[work][1]:.2f} s of CPU) with {SIZES[0]} jobs",
            "At most 3 times, and 2.5 s",
            seconds <= min(3 * few[work][0], 2.5),
        )


if __name__ == "__main__":
    for line in measure():
        print(*line, sep=" | ")
