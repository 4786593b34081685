"""The small things that a model is asked. Each result is a proposal: the caller's guards decide its fate."""

from appliedin.llm import prompt_data, replies
from appliedin.llm.client import Model
from appliedin.llm.grounding import grounded
from appliedin.llm.masking import private
from appliedin.llm.prompting import fenced
from appliedin.llm.structuring import as_resume
from appliedin.postings.fit import Fit
from appliedin.postings.posting import Posting
from appliedin.resume.schema import Resume

MOST_CONTROLS = 80
MAX_TEXT_TO_STRUCTURE = 24_000


def score(model: Model, posting: Posting, resume: Resume) -> Fit:
    # The resume comes first: it is the same for every job, and so extends the cached prefix.
    data = fenced(resume=prompt_data.career(resume), posting=prompt_data.advert(posting, resume))
    return grounded(model.ask("score", data, replies.ScoreReply), resume)


def pick_control(
    model: Model, page_text: str, controls: list[str], resume: Resume | None = None
) -> int | None:
    names = [" ".join(prompt_data.excerpt(name, 80, resume).split()) for name in controls[:MOST_CONTROLS]]
    if not names:
        return None
    listed = "\n".join(f"{index}: {name}" for index, name in enumerate(names))
    data = fenced(page=prompt_data.excerpt(page_text, prompt_data.MAX_PAGE, resume), controls=listed)
    index = model.ask("pick_control", data, replies.PickReply).index
    return index if 0 <= index < len(names) else None


def structure_resume(model: Model, masked_text: str) -> Resume | None:
    """None when the text is too long to copy back whole, or the model finds nothing in it."""
    if not masked_text.strip() or len(masked_text) > MAX_TEXT_TO_STRUCTURE:
        return None
    data = fenced(resume=private(masked_text, None))
    return as_resume(model.ask("structure_resume", data, replies.StructureReply))


def self_test(model: Model) -> str:
    """A request shaped like every other, since a server may accept a bare one and reject ours."""
    model.ask("self_test", fenced(word="ready", number="7"), replies.SelfTestReply)
    return f"{model.settings.model} at {model.settings.server} gave a valid typed reply"
