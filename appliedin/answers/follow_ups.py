"""A required box for details that the answer above it has made pointless."""

from appliedin.answers.options import lead
from appliedin.answers.words import has, listed_in, plain, rx
from appliedin.forms import Field, Suggestion


def nothing_to_add(field: Field, above: Field | None) -> Suggestion | None:
    """After a No, "If yes, give details" gets the filler that it asks for, or else "N/A"."""
    said_no = above and isinstance(above.answer, str) and lead(above.answer)[0] is False
    if not (above and said_no and field.required and field.kind in ("text", "textarea")):
        return None
    if not has(listed_in("follow_ups.if_yes"), plain(field.label[:200])):
        return None
    filler = rx(r"\b(?:N/?A|n/a|None)\b").search(f"{field.label} {field.help}")
    return Suggestion(value=filler[0] if filler else "N/A", source=f'your No to "{above.label[:90]}"')
