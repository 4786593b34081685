"""Questions about all jobs at once."""

from typing import Any

from appliedin.store.connection import Connection
from appliedin.store.jobs import ROW

_ANSWERED = "('replied', 'interview', 'offer', 'rejected')"
_MET = "('interview', 'offer')"


class Reports:
    def __init__(self, sql: Connection) -> None:
        self._sql = sql

    def everything(self) -> list[dict[str, Any]]:
        """A row for each job, with when it was applied for and its latest outcome."""
        return self._sql.rows(f"""
            SELECT {ROW}, json_extract(posting, '$.location') AS location, added,
                (SELECT time FROM outcomes o WHERE o.job_id = jobs.id AND outcome = 'applied') AS applied,
                latest.outcome, latest.time AS outcome_time, latest.note
            FROM jobs JOIN postings ON postings.job_id = jobs.id
            LEFT JOIN outcomes latest ON latest.id = (SELECT max(id) FROM outcomes o WHERE o.job_id = jobs.id)
            ORDER BY jobs.id""")

    def silent_since(self, time: str) -> list[dict[str, Any]]:
        """Applications whose last word, before that time, left the next move to the employer."""
        sql = f"""
            SELECT {ROW}, outcome, time AS since FROM jobs
            JOIN outcomes ON outcomes.id = (SELECT max(id) FROM outcomes o WHERE o.job_id = jobs.id)
            WHERE state = 'applied' AND outcome IN ('applied', 'replied', 'interview')
                AND time != '' AND time < ?
            ORDER BY time"""
        return self._sql.rows(sql, time)

    def funnel(self) -> dict[str, int]:
        """Of the jobs found here. Imported applications never passed through it."""
        sql = f"""
            WITH facts AS (
                SELECT state, score,
                    json_extract(dossier, '$.upload') IS NOT NULL AS prepared,
                    id IN (SELECT job_id FROM outcomes WHERE outcome IN {_MET}) AS met,
                    id IN (SELECT job_id FROM outcomes WHERE outcome = 'offer') AS offered,
                    id IN (SELECT job_id FROM outcomes WHERE outcome IN {_ANSWERED}) AS replied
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
                sum(id IN (SELECT job_id FROM outcomes WHERE outcome IN {_ANSWERED})) AS replied,
                sum(id IN (SELECT job_id FROM outcomes WHERE outcome IN {_MET})) AS interviewed
            FROM jobs WHERE state = 'applied' AND score IS NOT NULL GROUP BY 1 ORDER BY 1 DESC""")

    def spend(self) -> dict[str, int]:
        sql = """
            SELECT count(*) AS calls,
                total(input_tokens) AS input_tokens, total(output_tokens) AS output_tokens
            FROM events WHERE kind = 'model call'"""
        return {name: int(number) for name, number in self._sql.rows(sql)[0].items()}
