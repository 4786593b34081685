"""Saved searches, and the calls made to sources that limit them."""

from sqlite_utils import Database


def apply(db: Database) -> None:
    searches = db.table("searches").create(
        {"id": int, "words": str, "location": str, "checked": str, "error": str},
        pk="id",
        not_null=["words", "location"],
    )
    searches.create_index(["words", "location"], unique=True)
    calls = db.table("api_calls").create({"source": str, "at": float}, not_null=["source", "at"])
    calls.create_index(["source", "at"])
