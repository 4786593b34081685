"""Fills the page on show with what was approved or accepted, and keeps track of what it really holds."""

from hashlib import sha256

from appliedin.browser.network.traffic import address_of
from appliedin.browser.reading import PageReading
from appliedin.browser.sending.approved import Approved
from appliedin.browser.sending.foreseen import ApprovedWithForeseen
from appliedin.browser.steps import MAX_ROUNDS, Steps
from appliedin.extension.messaging import CallFailed
from appliedin.extension.tab import BrowserTab, OpenPage
from appliedin.forms import Field
from appliedin.graph.assemble import attach
from appliedin.services import answers
from appliedin.services.own_browser.pacing import FillPacer
from appliedin.services.own_browser.progress import VisitProgress
from appliedin.store.job import Job
from appliedin.store.store import Store

BY_HAND = "you, in the browser"
MAX_CORRECTIONS = 2
MAX_TRIES = 3  # Of a field whose filling makes the page load again.


def offer_key(offers: list[Field]) -> str:
    """Names exactly these values, so that a click accepts what was on show and nothing newer."""
    shown = [(offer.id, offer.label, offer.answer, offer.file) for offer in offers]
    return sha256(repr(shown).encode()).hexdigest()[:16]


class TabFiller:
    def __init__(self, tab: BrowserTab, store: Store, job: Job, progress: VisitProgress) -> None:
        assert job.dossier.form
        self._tab, self._store, self._job, self._progress = tab, store, job, progress
        self._pacer = FillPacer(tab)
        form, fields = job.dossier.form, job.dossier.fields if job.dossier.digest else []
        self.approved = ApprovedWithForeseen(fields, form.rows, form.unread)
        self._rows = Approved([field for field in fields if not field.foreseen], form.rows).rows
        self.steps = Steps()
        self.steps.skip_to(progress.step, progress.earlier)
        self.page: OpenPage | None = None
        self.differences: set[str] = set()
        self._options_for: object = None
        self._verified_for: object = None
        self._resolved: tuple[object, list[Field]] = (None, [])
        self._rows_for: object = None
        self._tries: dict[str, int] = {}

    def see(self, page: OpenPage) -> None:
        progress = self._progress
        if page.document != progress.document:
            # A new document has lost what was typed, but what the person changed must not be typed over.
            progress.done = self.differences - set(progress.problems)
            progress.document, progress.problems = page.document, {}
        for field_id in {key for key, tries in self._tries.items() if tries >= MAX_TRIES} - progress.done:
            progress.done.add(field_id)
            progress.problems[field_id] = "filling it was interrupted each time"
            self._verified_for = None
        self.page = page
        self._place(page.reading)

    def turn(self) -> None:
        self.steps.turn()
        self._note_step()

    def _note_step(self) -> None:
        self._progress.step, self._progress.earlier = self.steps.number, self.steps.earlier
        self.differences = set()

    @property
    def has_work(self) -> bool:
        return self._questions_key() != self._options_for or bool(self._due())

    def fill(self) -> None:
        """Types what is due, again while it reveals more, then puts back what a parser overwrote."""
        assert self.page
        if (rows_key := (self.page.document, self.steps.number)) != self._rows_for:
            self._rows_for = rows_key
            self._tab.call(self.page.document, "guard")
            self._tab.call(self.page.document, "addRows", self._rows(self.steps.number))
        typed: set[str] = set()
        for _ in range(MAX_ROUNDS):
            self._reread(with_options=True)
            if not (due := self._due()):
                break
            typed |= {field.id for field in due}
            self._type(due)
        for corrections_left in range(MAX_CORRECTIONS, -1, -1):
            wrong = self._wrong([field for field in self.wanted() if field.id in typed])
            again = [
                field for field in self.wanted() if field.id in set(wrong) - set(self._progress.problems)
            ]
            if not (again and corrections_left) or self.page.touched:
                break
            self._type(again)
            self._reread()
        self._note_filled(typed, wrong)

    def compare(self) -> None:
        """Finds the fields that no longer hold their answers. Nothing is typed."""
        held = [(field.id, self.held(field)) for field in self.steps.current]
        if held != self._verified_for:
            self._verified_for = held
            filled = [field for field in self.wanted() if field.id in self._progress.done]
            self.differences = set(self._wrong(filled))

    def wanted(self) -> list[Field]:
        """This page's questions that have an approved or an accepted answer, even a blank one."""
        found = []
        for seen in self.steps.current:
            accepted = self._progress.accepted.get(seen.id)
            if accepted and accepted.label == seen.label:
                found.append(accepted)
            elif not self.approved.surprise(seen):
                found.append(self.approved.answer(seen))
        return found

    def unapproved(self) -> list[Field]:
        known = {field.id for field in self.wanted()}
        return [seen for seen in self.steps.current if seen.id not in known]

    def offers(self) -> list[Field]:
        """Answers from the person's facts to questions that they did not approve. None is typed as it is."""
        open_ids = {field.id for field in self.unapproved()}
        if open_ids and self._resolved[0] != (key := self._questions_key()):
            resolved = answers.resolve_unseen(self._store, self._job.id, self.steps.current)
            self._resolved = key, [self._as_offer(field) for field in resolved]
        first_held = {field.id: field.prefilled for field in self.steps.current}
        return [
            offer
            for offer in self._resolved[1]
            if offer.id in open_ids
            and offer.answer is not None
            and self.held(offer) == first_held[offer.id]
            and (offer.file or self.held(offer) != offer.answer)
        ]

    def accept(self, offers: list[Field]) -> None:
        for offer in offers:
            self._progress.accepted[offer.id] = offer
            self.put_back(offer.id)

    def put_back(self, field_id: str) -> None:
        self._progress.done.discard(field_id)
        self._tries.pop(field_id, None)

    def held(self, field: Field, reading: PageReading | None = None) -> str | list[str] | None:
        reading = reading or (self.page.reading if self.page else None)
        page_id = self.steps.on_page(field).id
        return next((one.prefilled for one in reading.fields if one.id == page_id), None) if reading else None

    def key_of(self, field: Field) -> str | None:
        return self.page.snapshot.keys.get(self.steps.on_page(field).id) if self.page else None

    def contents(self, reading: PageReading, own_files: list[str]) -> list[Field]:
        """The page's fields with what they really hold, each credited to the approval or to the person."""
        wanted, found = {field.id: field for field in self.wanted()}, []
        for seen in self.steps.current:
            held, known = self.held(seen, reading), wanted.get(seen.id)
            ours = [known.answer, self._progress.as_filled.get(seen.id, known.answer)] if known else []
            if known and held in ours and held not in own_files:
                found.append(known)
            else:
                is_untouched = held is None or (held == seen.prefilled and not known)
                source = "as the page had it" if is_untouched else BY_HAND
                found.append(seen.model_copy(update={"answer": held, "source": source if held else None}))
        return found

    def record(self, reading: PageReading, own_files: list[str]) -> None:
        self._place(reading)
        page = {field.id: field for field in self.contents(reading, own_files)}
        steps = {field.step for field in page.values()}
        others = {key: field for key, field in self._progress.record.items() if field.step not in steps}
        self._progress.record = others | page

    def _place(self, reading: PageReading) -> None:
        if self.steps.follow(reading.fields):
            self._note_step()
        self.steps.see(reading.fields)

    def _questions_key(self) -> object:
        return self._progress.document, [(one.id, one.label, one.options) for one in self.steps.current]

    def _due(self) -> list[Field]:
        return [
            field
            for field in self.wanted()
            if field.id not in self._progress.done and self._tries.get(field.id, 0) < MAX_TRIES
        ]

    def _reread(self, *, with_options: bool = False) -> None:
        assert self.page
        before, self.page = self.page, self._tab.reread(self.page, with_options=with_options)
        if address_of(self.page.reading.url) != address_of(before.reading.url):
            raise CallFailed("The page has moved on.")
        self._place(self.page.reading)
        if with_options:
            self._options_for = self._questions_key()

    def _type(self, fields: list[Field]) -> None:
        """Files go first, since a parser of the resume overwrites the rest."""
        for upload in (field for field in fields if field.kind == "file"):
            self._type_batch([upload])
        rest = [field for field in fields if field.kind != "file"]
        while rest:
            is_single = not self._pacer.takes_batches or any(field.posts_back for field in rest)
            batch, rest = (rest[:1], rest[1:]) if is_single else (rest, [])
            self._type_batch(batch)

    def _type_batch(self, fields: list[Field]) -> None:
        assert self.page
        progress = self._progress
        self._pacer.mark()
        self._tries[fields[0].id] = self._tries.get(fields[0].id, 0) + 1
        results = self._tab.fill(self.page, [self.steps.on_page(field) for field in fields])
        for field, result in zip(fields, results, strict=False):
            progress.done.add(field.id)
            progress.problems.pop(field.id, None)
            if result.status == "failed":
                progress.problems[field.id] = result.problem
        if results[-1].status == "reloading":
            self._tab.call(self.page.document, "settle")
        self._pacer.wait(self.page, fields)
        if results[-1].status == "reloading":
            self._reread()  # Raises if the page has indeed been replaced.
        del self._tries[fields[0].id]

    def _wrong(self, fields: list[Field]) -> dict[str, str]:
        assert self.page
        problems = self._tab.verify(self.page, [self.steps.on_page(field) for field in fields])
        return {field.id: problem for field, problem in zip(fields, problems, strict=True) if problem}

    def _note_filled(self, typed: set[str], wrong: dict[str, str]) -> None:
        progress = self._progress
        for field in (field for field in self.wanted() if field.id in typed):
            if field.id in wrong:
                progress.problems.setdefault(field.id, wrong[field.id])
            else:
                progress.as_filled[field.id] = self.held(field)
                progress.problems.pop(field.id, None)
        self._verified_for = None

    def _as_offer(self, field: Field) -> Field:
        upload = self._job.dossier.upload
        if field.kind == "file":
            field.answer = field.source = field.file = None
            if field.topic == "resume" and upload:
                attach(field, upload.path, "your resume for this job")
        elif field.answer is None and field.suggestion:
            field.answer, field.source = field.suggestion.value, field.suggestion.source
        return field
