"""Questions about all jobs at once."""

from typing import Any

from appliedin.store.connection import Connection
from appliedin.store.jobs import ROW


def _reached(*outcomes: str) -> str:
    """The condition that a job has one of these outcomes."""
    names = ", ".join(f"'{outcome}'" for outcome in outcomes)
    return f"id IN (SELECT job_id FROM outcomes WHERE removed IS NULL AND outcome IN ({names}))"


_ANSWERED = _reached("replied", "interview", "offer", "rejected")
_MET = _reached("interview", "offer")
_OWN = "FROM outcomes o WHERE o.job_id = jobs.id AND removed IS NULL"


class Reports:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def everything(self) -> list[dict[str, Any]]:
        """A row for each job, with when it was applied for and its latest outcome."""
        return self._sql.rows(f"""
            SELECT {ROW}, json_extract(posting, '$.location') AS location, added,
                (SELECT time {_OWN} AND outcome = 'applied') AS applied,
                latest.outcome, latest.time AS outcome_time, latest.note
            FROM jobs JOIN postings ON postings.job_id = jobs.id
            LEFT JOIN outcomes latest ON latest.id = (
                SELECT id {_OWN} ORDER BY outcome = 'applied', time DESC, id DESC
            )
            ORDER BY jobs.id""")

    def funnel(self) -> dict[str, int]:
        """Of the jobs found here. Imported applications never passed through it."""
        sql = f"""
            WITH facts AS (
                SELECT state, score,
                    json_extract(dossier, '$.upload') IS NOT NULL AS prepared,
                    {_MET} AS met,
                    {_reached("offer")} AS offered,
                    {_ANSWERED} AS replied
                FROM jobs JOIN dossiers ON job_id = id
                WHERE json_extract(dossier, '$.origin') IS NOT 'history'
            )
            SELECT count(*) AS found,
                total(score IS NOT NULL OR state = 'applied') AS scored,
                total(prepared OR state = 'applied') AS prepared,
                total(state = 'applied') AS applied,
                total(replied) AS replied,
                total(met) AS interviewed,
                total(offered) AS offered
            FROM facts"""
        return {stage: int(number) for stage, number in self._sql.rows(sql)[0].items()}

    def replies_by_score(self) -> list[dict[str, int]]:
        return self._sql.rows(f"""
            SELECT min(score / 10 * 10, 90) AS score_from, count(*) AS applied,
                sum({_ANSWERED}) AS replied,
                sum({_MET}) AS interviewed
            FROM jobs WHERE state = 'applied' AND score IS NOT NULL GROUP BY 1 ORDER BY 1 DESC""")

    def spend(self) -> dict[str, int]:
        sql = """
            SELECT count(*) AS calls,
                total(input_tokens) AS input_tokens, total(output_tokens) AS output_tokens
            FROM events WHERE kind = 'model call'"""
        return {name: int(number) for name, number in self._sql.rows(sql)[0].items()}
