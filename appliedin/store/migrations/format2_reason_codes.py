"""Each job gets a reason code. Format 1 kept only a sentence, so the codes that matter are read from it."""

from sqlite_utils import Database

_CODES = {
    "employer_limit": ("skipped", "search.max_per_company%"),
    "unlisted": ("closed", "The employer's board no longer lists it."),
    "paused": ("queued", "paused: %"),
    "ready": ("needs_approval", "Ready for your approval."),
    "approved": ("needs_approval", "Approved; the next run sends it."),
}


def apply(db: Database) -> None:
    db.table("jobs").add_column("reason_code", str, not_null_default="unrecorded")
    for code, (state, sentence) in _CODES.items():
        db.execute(
            "UPDATE jobs SET reason_code = ? WHERE state = ? AND reason LIKE ?", (code, state, sentence)
        )
