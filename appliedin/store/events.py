"""What happened to each job, in order."""

from typing import Literal, NamedTuple, TypedDict, cast

from appliedin.store.connection import Connection, now

Kind = Literal["node", "edge", "model call", "retry", "failure", "human", "stop"]

MAX_DETAIL = 1500
# Leads the name of each node of the research subgraph.
RESEARCH = "brief."


class Event(TypedDict):
    time: str
    node: str
    kind: Kind
    detail: str
    seconds: float
    input_tokens: int
    output_tokens: int


class Spend(NamedTuple):
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0


class Events:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def add(
        self,
        job_id: str,
        node: str,
        kind: Kind,
        detail: str,
        seconds: float = 0,
        tokens: tuple[int, int] = (0, 0),
    ) -> None:
        self._sql.run(
            "INSERT INTO events (job_id, time, node, kind, detail, seconds, input_tokens, output_tokens)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *(job_id, now(), node, kind, detail[:MAX_DETAIL], round(seconds, 3), *tokens),
        )

    def of(self, job_id: str) -> list[Event]:
        columns = "time, node, kind, detail, seconds, input_tokens, output_tokens"
        return cast(
            list[Event], self._sql.rows(f"SELECT {columns} FROM events WHERE job_id = ? ORDER BY id", job_id)
        )

    def last_id(self) -> int:
        return int(self._sql.value("SELECT coalesce(max(id), 0) FROM events"))

    def spend(self, job_id: str, after: int) -> Spend:
        """Model calls that were answered. One that never reached a model cost nothing."""
        calls, tokens_in, tokens_out, seconds = self._sql.run(
            "SELECT count(*), total(input_tokens), total(output_tokens), total(seconds) FROM events"
            " WHERE job_id = ? AND id > ? AND kind = 'model call' AND input_tokens + output_tokens > 0",
            *(job_id, after),
        ).fetchone()
        return Spend(calls, int(tokens_in), int(tokens_out), seconds)
