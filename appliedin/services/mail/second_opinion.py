"""A model's reading of a tied message that the rules could not place. It is a suggestion for the person."""

from functools import cached_property

from appliedin.errors import AppliedInError
from appliedin.graph.budget import LooseMeter
from appliedin.graph.inputs import stored_profile, stored_resume
from appliedin.llm.client import Model
from appliedin.llm.mail import propose_kind
from appliedin.llm.settings import ModelSettings
from appliedin.mail.kinds import Classification
from appliedin.mail.message import MailMessage
from appliedin.mail.sentences import own_text
from appliedin.store.store import Store


class SecondOpinion:
    def __init__(self, store: Store, warnings: list[str]) -> None:
        self._home, self._warnings, self._has_failed = store.home, warnings, False

    @cached_property
    def _model(self) -> Model | None:
        settings = ModelSettings.from_env()
        return Model(settings, LooseMeter(stored_profile(self._home).budget)) if settings else None

    def on(self, message: MailMessage, reading: Classification) -> Classification:
        if self._has_failed or (reading.kind != "other" and not reading.doubt):
            return reading
        try:
            if not self._model:
                return reading
            proposed = propose_kind(
                self._model, message.subject, own_text(message), stored_resume(self._home)
            )
        except AppliedInError as error:
            self._has_failed = True
            self._warnings.append(f"Mail was read without the model: {error}")
            return reading
        if not proposed or proposed.kind == "other":
            return reading
        return proposed._replace(doubt="This is the model's reading. Is it right?")
