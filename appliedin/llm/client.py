"""Asking a model for a typed reply: every request metered, one repair, then a named failure."""

import time

from appliedin.llm import failures
from appliedin.llm.completion import Completion, Rejection, estimate_tokens
from appliedin.llm.dialect import ChatRequest, Dialect, dialect_of, remember
from appliedin.llm.meter import Call, Meter, ModelError
from appliedin.llm.parsing import Reply, Unusable, flat_schema, parse
from appliedin.llm.prompting import instructions, repair_note
from appliedin.llm.settings import ModelSettings
from appliedin.llm.transport import NoResponse, ReplyTooLarge, ServerUnreachable, TimedOut, post

# Thinking counts as output, so this is far more than any reply needs.
OUTPUT_TOKENS = 8000
LONGEST_WAIT = 30.0
SHORT_WAIT = 0.5
# A hiccup is tried again once and a rate limit twice, within one question.
HICCUPS, RATE_LIMITS = 1, 2
CONTEXT_SIZES = (2048, 4096, 8192)


class Model:
    def __init__(self, settings: ModelSettings, meter: Meter) -> None:
        self.settings = settings
        self._meter = meter

    def ask(self, purpose: str, data: str, reply: type[Reply]) -> Reply:
        """`purpose` names the prompt file. `data` is already fenced and masked."""
        schema = flat_schema(reply)
        question = ChatRequest(purpose, instructions(purpose, schema), data, schema, OUTPUT_TOKENS)
        completion = self._complete(question)
        try:
            return self._typed(completion, question, reply)
        except Unusable as problem:
            self._meter.retrying(f"{purpose}: asking for a repair, as the reply was unusable: {problem}")
            room = OUTPUT_TOKENS * (2 if _cut_off(completion) else 1)
            question = question._replace(data=f"{data}\n\n{repair_note(str(problem))}", most_tokens=room)
        completion = self._complete(question)
        try:
            return self._typed(completion, question, reply)
        except Unusable as problem:
            starved = _cut_off(completion) or not completion.text.strip()
            fix = (
                f"Use a model that thinks less. {failures.MORE_CONTEXT}"
                if starved
                else "Try a stronger model."
            )
            cause = f"{self.settings.model} gave no valid {purpose} reply, even after a repair: {problem}."
            raise ModelError(f"{cause} {fix}") from None

    def _typed(self, completion: Completion, question: ChatRequest, reply: type[Reply]) -> Reply:
        if completion.refusal or completion.finish == "content_filter":
            said = failures.quoted(completion.refusal or "its content filter", self.settings)
            raise ModelError(f"{self.settings.model} refused to answer ({said}). Try another model.")
        if _truncated(completion, question):
            raise ModelError(
                f"The server cut the prompt to its context size of about {completion.input_tokens:,} tokens, "
                f"so the model did not read all of it. {failures.MORE_CONTEXT}"
            )
        if _cut_off(completion):
            raise Unusable("it was cut off at the length limit")
        if not completion.text.strip():
            raise Unusable("it was empty")
        return parse(completion.text, reply)

    def _complete(self, question: ChatRequest) -> Completion:
        """Ends, since each pass uses up a retry or leaves the dialect plainer."""
        dialect, retries = dialect_of(self.settings), 0
        while True:
            left = self._meter.admit()
            seconds = max(0.01, min(left, self.settings.timeout))
            result = self._request(dialect, question, seconds)
            if isinstance(result, Completion):
                remember(self.settings, dialect)
                return result
            if isinstance(result, NoResponse):
                self._after_silence(result, seconds, retries)
            elif error := failures.lasting(result, self.settings):
                raise error
            elif _about_the_request(result) and (plainer := dialect.adapted(result.whole)):
                dialect, how = plainer
                self._meter.retrying(f"{question.purpose}: the server rejected the request; trying {how}")
                continue
            else:
                self._wait(result, left, retries)
            retries += 1

    def _request(
        self, dialect: Dialect, question: ChatRequest, seconds: float
    ) -> Completion | Rejection | NoResponse:
        call, began = Call(purpose=question.purpose, note="interrupted"), time.monotonic()
        try:
            result = post(self.settings, dialect.body(self.settings.model, question), seconds)
            if isinstance(result, Completion):
                call = _counted(result, question)
            else:
                call.note = f"error {result.status}" if result.status != 200 else "not a completion"
            return result
        except NoResponse as error:
            call.note = "timed out" if isinstance(error, TimedOut) else "no reply"
            return error
        finally:
            call.seconds = time.monotonic() - began
            self._meter.record(call)

    def _after_silence(self, error: NoResponse, seconds: float, retries: int) -> None:
        # When it was the budget's time that ran out, the meter says so on the next pass.
        out_of_budget = isinstance(error, TimedOut) and seconds < self.settings.timeout
        dropped = not isinstance(error, TimedOut | ServerUnreachable | ReplyTooLarge)
        if retries >= HICCUPS or not (dropped or out_of_budget):
            raise failures.unanswered(error, self.settings, seconds)
        if dropped:
            self._meter.retrying("the server dropped the connection")

    def _wait(self, rejection: Rejection, left: float, retries: int) -> None:
        passing = rejection.status >= 500 or rejection.status in (408, 409)
        allowed = RATE_LIMITS if rejection.status == 429 else HICCUPS if passing else 0
        delay = SHORT_WAIT * 4**retries if rejection.delay is None else rejection.delay
        if retries >= allowed or delay > min(LONGEST_WAIT, left):
            raise failures.given_up(rejection, self.settings)
        self._meter.retrying(f"the server answered {rejection.status}; waiting {delay:.3g} s")
        time.sleep(delay)


def _about_the_request(rejection: Rejection) -> bool:
    # Routers and local servers report a schema that they cannot serve as their own failure.
    names_a_part = any(part in rejection.whole for part in ("response_format", "json_schema", "grammar"))
    no_route = rejection.status == 404 and "parameters" in rejection.whole
    return rejection.status in (400, 422) or no_route or (rejection.status >= 500 and names_a_part)


def _cut_off(completion: Completion) -> bool:
    return completion.finish in ("length", "max_tokens")


def _truncated(completion: Completion, question: ChatRequest) -> bool:
    """Ollama cuts a long prompt without a word. The only sign is a count that sits on a context size."""
    on_a_size = any(abs(completion.input_tokens - size) <= 8 for size in CONTEXT_SIZES)
    sent = len(question.instructions + question.data) / 4
    return on_a_size and (not completion.text.strip() or sent > 1.4 * completion.input_tokens)


def _counted(completion: Completion, question: ChatRequest) -> Call:
    estimated = not completion.input_tokens or (completion.text and not completion.output_tokens)
    notes = ["tokens estimated"] * bool(estimated) + ["cut off"] * _cut_off(completion)
    return Call(
        purpose=question.purpose,
        input_tokens=completion.input_tokens or estimate_tokens(question.instructions + question.data),
        output_tokens=completion.output_tokens or estimate_tokens(completion.text),
        note=", ".join(notes),
    )
