"""What waits for the person's acceptance in a job, as JSON. Reading needs neither the guard nor the graph."""

from typing import Any

from appliedin.resume.drafts import Draft
from appliedin.resume.edits import Change


def proposal_view(change: Change) -> dict[str, Any]:
    return change.model_dump() | {"key": change.key}


def draft_view(field_id: str, draft: Draft) -> dict[str, Any]:
    marks = [
        sentence.model_dump(include={"text", "gap", "verdict", "reason", "sources"})
        | {"mark": "none" if sentence.settled else "unverified" if sentence.acceptable else "struck"}
        for sentence in draft.sentences
    ]
    return {
        "field": field_id,
        "key": draft.key,
        "by": draft.by,
        "needs": draft.needs,
        "text": draft.acceptable_text,
        "sentences": marks,
    }
