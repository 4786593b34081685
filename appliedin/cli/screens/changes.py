"""What tailoring changed, word by word."""

from rich.console import Group
from rich.text import Text

from appliedin.cli.output import console, text
from appliedin.services.job_json import View

_STYLES = {"same": "", "cut": "red strike", "new": "green"}
_AUTHORS = {"person": "(your words)", "assembled": "(from your resume)"}
_MARKS = {"same": "{}", "cut": "[-{}-]", "new": "{{+{}+}}"}


def change_lines(changes: list[View], *, brief: bool = False) -> Group:
    lines: list[Text] = []
    place = ""
    for change in changes:
        # The id is for `appliedin tailor`, which the review does not need.
        if brief and change["where"] != place:
            lines.append(text(place := change["where"], "dim"))
        moved_only = change["by"] == "order"
        line = Text.assemble(
            text("  " if brief else f"{change['id']} ", "dim"),
            _moved(change) if moved_only else _diff(change),
        )
        serves = text(f"    for: {change['requirement']}", "dim") if change["requirement"] else None
        # A line that only moved holds nothing new to read.
        line.no_wrap, line.overflow = brief and moved_only, "ellipsis" if brief and moved_only else "fold"
        lines += [line, serves] if serves and not (brief and moved_only) else [line]
    return Group(*lines or [text("Nothing is changed.", "dim")])


def _moved(change: View) -> Text:
    how = "reordered" if change["moved_to"] is None else f"moved up to #{change['moved_to'] + 1}"
    return Text.assemble(text(f"{how}: ", "green"), text(change["after"]))


def _diff(change: View) -> Text:
    screen = console()
    coloured = screen.color_system is not None and not screen.no_color
    runs = [
        text(words if coloured else _MARKS[kind].format(words), _STYLES[kind])
        for kind, words in change["words"]
    ]
    if change["id"] == "summary" and change["by"] == "model":
        runs = [text(change["after"], "green")]
    note = _AUTHORS.get(change["by"]) or ("(accepted)" if change["verdict"] == "unverified" else "")
    return Text(" ").join([*runs, text("(left out)" if change["kind"] == "left_out" else note, "dim")])
