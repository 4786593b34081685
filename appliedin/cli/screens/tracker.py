"""How each row of a tracker was read."""

from appliedin.cli.output import count, one_line, say, warn
from appliedin.services.tracker_import import ImportedRow


def print_import(rows: list[ImportedRow], dry_run: bool) -> None:
    for row in rows:
        say(_line(row), "yellow" if row.note else "")
    sent = [row for row in rows if row.outcome]
    applications = len({row.job_id or row.where for row in sent})
    parts = [f"{count(applications, 'earlier application')} {'to record' if dry_run else 'on record'}"]
    if repeated := len(sent) - applications:
        parts.append(f"{count(repeated, 'row')} repeated")
    if left_out := len(rows) - len(sent):
        parts.append(f"{left_out:,} left out")
    say(", ".join(parts) + (". Nothing was stored." if dry_run else "."), "bold")


def warn_of_rows(rows: list[ImportedRow]) -> None:
    for row in rows:
        if row.note:
            warn(_line(row))


def _line(row: ImportedRow) -> str:
    """As in: line 3: Analyst at Alder, "Phone screen": interview, applied 2026-11-03 (job 2)."""
    what = ", ".join(
        filter(None, [" at ".join(filter(None, [row.title, row.company])), row.status and f'"{row.status}"'])
    )
    sent = row.date and (f" {row.date}" if row.outcome == "applied" else f", applied {row.date}")
    read = (row.outcome or "left out") + sent + (f" (job {row.job_id})" if row.job_id else "")
    return one_line(
        ": ".join(filter(None, [row.where.partition(", ")[2] or row.where, what, f"{read}. {row.note}"]))
    )
