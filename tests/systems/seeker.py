"""A job seeker who takes one practice site through the whole product."""

import re
from pathlib import Path
from urllib.parse import unquote_plus

from appliedin.graph.context import RunContext
from appliedin.services import answers, approvals, intake
from tests import jobs

PERSONAL = re.compile(r"priya|okafor|555.?0142|tidewater|larkspur|dallas|austin,|portland|%PDF", re.I)


def keep_only(site, *names):
    """A short form, for a test that is about something else."""
    site.opening.questions = [one for one in site.opening.questions if one.name in names]


class Seeker:
    def __init__(self, store, site, url=None):
        self.store, self.site = store, site
        (row,), _ = intake.add(store, [url or site.url])
        self.id = row["id"]
        jobs.run(store, self.id)

    @property
    def job(self):
        return self.store.jobs.get(self.id)

    @property
    def answers(self):
        """What the person is shown, by label. Rows after the first are numbered."""
        return {
            f"{one.label} {one.row + 1}" if one.row else one.label: one.answer
            for one in self.job.dossier.fields
        }

    @property
    def questions(self):
        return [one.label for one in self.job.questions]

    def expect(self, state):
        assert self.job.state == state, f"{self.job.reason}\n{self.answers}"

    def answer(self, label, text):
        (field,) = [one for one in self.job.dossier.fields if one.label == label]
        answers.answer(self.store, self.id, field.id, text)
        jobs.run(self.store, self.id)

    def approve(self, ask_code=None):
        self.expect("needs_approval")
        (self.approved_file,) = [
            (one.answer, Path(one.file.path).read_bytes()) for one in self.job.dossier.fields if one.file
        ] or [None]
        work = RunContext.begin(self.store)
        work.ask_code = ask_code
        approvals.approve(work, self.id, jobs.view(self.store, self.id)["digest"], "in a test")

    def approve_first(self, ask_code=None):
        """Up to here the person has approved nothing, so nothing of theirs may have arrived."""
        assert self.leaks() == []
        self.approve(ask_code)

    def leaks(self):
        """The requests so far, to any of the site's servers, that hold something of the person's."""
        return [
            f"{one.method} {one.target}"
            for one in self.site.requests
            if PERSONAL.search(unquote_plus(f"{one.target} {one.headers} {one.body.decode('latin-1')}"))
        ]

    def filed(self, resume="resume"):
        """The fields of the one application, whose one file is the approved resume."""
        self.expect("applied")
        (submission,) = self.site.employer.submissions
        assert submission.files == {resume: self.approved_file}
        return submission.fields

    def posts_to(self, ending):
        return [one for one in self.site.requests if one.method == "POST" and one.target.endswith(ending)]
