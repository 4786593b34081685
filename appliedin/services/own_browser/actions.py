"""What each of the panel's buttons does."""

from contextlib import suppress

from appliedin.answers.kept import Scope
from appliedin.errors import BadInput
from appliedin.extension.tab import BrowserTab, TabEvent
from appliedin.extension.view import PanelAction
from appliedin.forms import Field
from appliedin.services import answers
from appliedin.services.own_browser import panel, routing
from appliedin.services.own_browser.filling import TabFiller, offer_key
from appliedin.services.own_browser.gate import TabGate
from appliedin.services.own_browser.progress import VisitProgress


class PanelActions:
    def __init__(self, tab: BrowserTab, gate: TabGate, filler: TabFiller, progress: VisitProgress) -> None:
        self._tab, self._gate, self._filler, self._progress = tab, gate, filler, progress
        self.remark = ""  # What came of the last one, where the page does not show it.
        self.unknown_form = ""  # The address that the panel asks about.

    def take(self, event: TabEvent) -> None:
        filler, progress = self._filler, self._progress
        field = next((one for one in filler.steps.current if one.id == event.id), None)
        match event.action:
            case "accept":
                self._accept([offer for offer in filler.offers() if offer_key([offer]) == event.id])
            case "accept_all" if offer_key(offers := filler.offers()) == event.id:
                self._accept(offers)
            case "put_back" if field:
                filler.put_back(field.id)
            case "show" if field and filler.page:
                self._tab.call(filler.page.document, "reveal", filler.key_of(field))
            case "keep":
                self._keep([one for one in self.keepable() if one.id == event.id])
            case "use_form" if event.id == self.unknown_form:
                progress.addresses.append(event.id)
                self._gate.note(f"said that the form at {event.id} is the application")
            case "unlock":
                progress.locked = False
                if progress.attempt:
                    progress.attempt.unlocked = True
                self._gate.note("asked to press the button again")
            case "next" if urls := self._waiting_urls():
                self._tab.link.call("navigate", urls[0])

    def keepable(self) -> list[Field]:
        page = self._filler.page
        is_live = page and page.touched and self._progress.attempt is None
        on_show = self._filler.contents(page.reading, []) if page and is_live else []
        return panel.keepable([*self._progress.record.values(), *on_show], self._progress)

    def next_application(self) -> PanelAction | None:
        left = len(self._waiting_urls())
        return PanelAction(label=f"Next application ({left} left): Enter", action="next") if left else None

    def _waiting_urls(self) -> list[str]:
        store = self._gate.store
        others = [job_id for job_id in routing.waiting(store) if not routing.is_open(store, job_id)]
        return [url for job in store.jobs.each(others) if (url := routing.url_for(store, job))]

    def _accept(self, offers: list[Field]) -> None:
        if not offers:
            return
        self._gate.note(f"accepted in the browser: {'; '.join(offer.label for offer in offers)}")
        self._filler.accept(offers)
        for offer in offers:
            # A consent is given to this employer alone.
            if offer.suggestion and offer.topic != "consent" and not offer.file:
                with suppress(BadInput):
                    self._remember(offer)

    def _keep(self, fields: list[Field]) -> None:
        for field in fields:
            try:
                self.remark = f'"{field.label}" is kept for {answers.REACH[self._remember(field)]}.'
            except BadInput as error:
                self.remark = f'"{field.label}" was not kept. {error}'
            else:
                self._progress.kept.add(field.id)

    def _remember(self, field: Field) -> Scope:
        text = answers.as_typed(field.answer)
        return answers.remember_unseen(self._gate.store, self._gate.job.id, field, text)
