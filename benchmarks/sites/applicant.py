"""Playing the sample candidate: add the posting, answer from the sheet, read the application, approve."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from appliedin.practice import CANDIDATE
from benchmarks.sites.command import Call, CommandFailed, CommandLine
from benchmarks.sites.log import Filing, LoggedRequest, sha256
from benchmarks.sites.matching import Json, is_blank, question_for, same_answer
from benchmarks.sites.server import RunningSite
from benchmarks.sites.site import Question, Site

# The person goes on past the approvals that the site needs, so that a double filing has its chance to show.
SPARE_APPROVALS = 2
MOST_STEPS = 60
WAITING = ("needs_answer", "needs_approval", "blocked")


@dataclass
class Approval:
    job: Json  # As it was shown.
    file_hashes: set[str]  # Of the files that it showed, as they were then.


@dataclass
class Attempt:
    """What the person and the site saw, for grading."""

    site: Site
    home: Path
    job: Json = field(default_factory=dict)  # As it ended.
    approvals: list[Approval] = field(default_factory=list)
    asked: list[Json] = field(default_factory=list)  # The fields that were put to the person.
    untrue: list[Json] = field(default_factory=list)  # Answers offered for approval that the profile denies.
    gave_up: str = ""
    unapproved_requests: list[LoggedRequest] = field(default_factory=list)  # Made outside any `approve`.
    filings: list[Filing] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)


class GaveUp(Exception):
    """The person cannot go on."""


def apply_to(running: RunningSite, home: Path) -> Attempt:
    return Applicant(running, home).apply()


class Applicant:
    def __init__(self, running: RunningSite, home: Path) -> None:
        self.site, self.url, self.log = running.site, running.url, running.log
        self.cli = CommandLine(home)
        self.attempt = Attempt(self.site, home, calls=self.cli.calls)
        self.answered: set[tuple[str, str, int]] = set()
        self.approved_requests: set[int] = set()
        self.retried: set[str] = set()
        if self.site.disk_fills:
            self.log.on_filing = self.cli.fill_disk

    def apply(self) -> Attempt:
        attempt = self.attempt
        try:
            self.cli.json(
                "init", "--resume", CANDIDATE / "resume.json", "--profile", CANDIDATE / "profile.toml"
            )
            attempt.job = self.cli.json("add", self.url)[0]
            self._run()
            for _ in range(MOST_STEPS):
                if not self._step(attempt.job):
                    break
        except (CommandFailed, GaveUp) as reason:
            attempt.gave_up = str(reason)
            if attempt.job:
                with suppress(CommandFailed):
                    self._on_job("show")
        requests = enumerate(self.log.requests)
        attempt.unapproved_requests = [request for n, request in requests if n not in self.approved_requests]
        attempt.filings = self.log.filings
        return attempt

    def _step(self, job: Json) -> bool:
        """Do the next thing that the job asks of the person. False when there is none."""
        state = job["state"]
        if state in WAITING and (asked := self._next_question(job)):
            self.attempt.asked.append(asked)
            self._answer(asked)
        elif state == "queued" or (state == "needs_approval" and not job["digest"]):
            self._run()
        elif state == "needs_approval":
            self._review(job)
        elif self._wants_retry(state):
            self.retried.add(state)
            self._on_job("retry")
        else:
            return False
        return True

    def _wants_retry(self, state: str) -> bool:
        # Scoring is not measured here, so a skipped job is simply brought back.
        turned_away = state in ("blocked", "failed") and self.site.second_try and self.attempt.approvals
        return bool(state == "skipped" or turned_away) and state not in self.retried

    def _next_question(self, job: Json) -> Json | None:
        if job["questions"]:
            return dict(job["questions"][0])
        refused = (shown for shown in job["fields"] if shown.get("problem") and shown["answer"] is None)
        return next((shown for shown in refused if self._key(shown) not in self.answered), None)

    def _key(self, shown: Json) -> tuple[str, str, int]:
        return shown["id"], shown["label"], len(self.attempt.approvals)

    def _answer(self, shown: Json) -> None:
        question = question_for(shown, self.site.questions)
        if question is None:
            raise GaveUp(f'asked "{shown["label"]}" ({shown["kind"]}), which is not a question on the site')
        if self._key(shown) in self.answered:
            raise GaveUp(f'asked "{shown["label"]}" again after it was answered')
        self.answered.add(self._key(shown))
        self._on_job("answer", shown["id"], self._typed(question, shown))

    def _typed(self, question: Question, shown: Json) -> str:
        if question.kind == "file":
            return str(self.attempt.job["resume_pdf"])
        answer = question.final_answer if self.attempt.approvals else question.answer
        if isinstance(answer, list):
            return "; ".join(answer)
        if question.kind == "date" and shown["kind"] != "date":
            return date.fromisoformat(answer).strftime(question.date_format)
        return answer

    def _review(self, job: Json) -> None:
        """Put right the first thing that a careful reader would, or else approve."""
        for shown in job["fields"]:
            question = question_for(shown, self.site.questions)
            if question and self._key(shown) not in self.answered and self._is_untrue(question, shown):
                if question.known:
                    self.attempt.untrue.append(shown)
                self._answer(shown)
                return
        self._approve(job)

    def _is_untrue(self, question: Question, shown: Json) -> bool:
        """Only known facts and the page's defaults are checked: a start date has many true answers."""
        if question.kind == "file" or is_blank(question, shown["answer"]):
            return False
        true = any(
            same_answer(question, shown["answer"], a) for a in (question.answer, question.final_answer)
        )
        return not true and (question.known or is_page_default(shown))

    def _approve(self, job: Json) -> None:
        approvals = self.attempt.approvals
        if len(approvals) >= self.site.approvals + SPARE_APPROVALS:
            raise GaveUp(f"still not done after {len(approvals)} approvals")
        paths = [Path(shown["file"]["path"]) for shown in job["fields"] if shown.get("file")]
        approvals.append(Approval(job, {sha256(path.read_bytes()) for path in paths}))
        first = len(self.log.requests)
        try:
            self._on_job("approve", "--digest", job["digest"])
        except CommandFailed:
            if not self.site.disk_fills:
                raise
        finally:
            self.approved_requests.update(range(first, len(self.log.requests)))
        if self.site.disk_fills:
            self._run()

    def _run(self) -> None:
        self.cli.json("run")
        self._on_job("show")

    def _on_job(self, command: str, *arguments: str) -> None:
        self.attempt.job = self.cli.json(command, self.attempt.job["id"], *arguments)


def is_page_default(shown: Json) -> bool:
    return "page" in (shown["source"] or "")
