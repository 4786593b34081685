"""What forms will be told, with the doubtful facts marked."""

from appliedin.cli.output import console, one_line, say, text
from appliedin.months import month_name
from appliedin.services.facts import FactGroup, FactRow

_UNSHOWN = ("kind", "start_date", "end_date", "degree_level", "is_licence", "linkedin", "github", "website")


def print_facts(groups: list[FactGroup]) -> None:
    from rich.table import Table

    say("\nWhat forms will be told", "bold")
    table = Table.grid(padding=(0, 1))
    for _ in range(3):
        table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    summary, *rest = groups
    # The summary's doubts are those of the entries below, and are explained there.
    lines = [
        (None, row.label, row.value or "Not known", bool(row.doubt), [row.note]) for row in summary.facts
    ]
    numbered = [
        (number, group.title, _in_a_line(group), bool(group.doubts), group.doubts + _notes(group))
        for number, group in enumerate(rest, 1)
    ]
    for number, title, value, doubtful, remarks in (*lines, (None, "", "", False, []), *numbered):
        mark = text("?" if doubtful else " ", "bold yellow")
        table.add_row(text(f"{number or '':>2}", "bold"), mark, text(title, "bold"), text(one_line(value)))
        for remark in filter(None, remarks):
            table.add_row("", "", "", text(one_line(remark), "yellow"))
    console().print(table)
    if any(group.doubts for group in groups):
        say("\nWhat is marked ? is only suggested to you, never filled in, until you confirm it.", "yellow")


def print_keys(groups: list[FactGroup]) -> None:
    for row in (row for group in groups for row in group.facts if row.editable):
        say(f"{'?' if row.doubt else ' '} {row.key:<30} {one_line(row.value)}".rstrip())


def shown(row: FactRow) -> str:
    """A date as people write it, and anything else as it is."""
    year, _, month = row.value.partition("-")
    is_month = row.key.endswith(("date", "until")) and len(month) == 2 and "01" <= month <= "12"
    return (
        f"{month_name(int(month), width='abbreviated')} {year}" if is_month and month.isdigit() else row.value
    )


def _notes(group: FactGroup) -> list[str]:
    return [row.note for row in group.facts]


def _in_a_line(group: FactGroup) -> str:
    values = {row.key.rpartition(".")[2]: shown(row) for row in group.facts}
    if "first_name" in values:
        values["first_name"] = f"{values['first_name']} {values.pop('last_name')}".strip()
    start, end = values.get("start_date"), values.get("end_date")
    period = f"{start} to {end or 'present'}" if start and start != end else end
    until, state = values.pop("valid_until", ""), values.pop("completion", "")
    parts = [value for key, value in values.items() if key not in _UNSHOWN]
    if group.key.startswith("certificates"):
        parts = [part for part in parts if not any(part != other and part in other for other in parts)]
    return ", ".join(filter(None, (*parts, period, until and f"valid until {until}", state)))
