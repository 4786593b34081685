"""One application on one screen: where it goes, the warnings, the fit, the resume's changes, every answer."""

from collections.abc import Iterator
from pathlib import Path

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from appliedin.answers.source_words import source_words
from appliedin.cli.output import console, one_line, say, text
from appliedin.cli.screens.changes import change_lines
from appliedin.cli.screens.marked import marked_parts
from appliedin.cli.screens.rows import STYLES
from appliedin.forms import as_text
from appliedin.services.job_json import View
from appliedin.store.approvals import READY
from appliedin.store.states import STATE_WORDS

# The brief screen shortens the fit, never what would be sent.
BRIEF_MET, BRIEF_GAPS = 3, 3


def print_job(view: View, *, brief: bool = False, place: str = "") -> None:
    console().print(Group(*_parts(view, brief, place)))


def print_form(form: View) -> None:
    say(form["url"], "bold")
    if form["state"] != "form":
        say(f"{form['state']}: {form['detail']}", "yellow")
    for field in form["fields"]:
        options = f": {' | '.join(field['options'][:8])}" if field["options"] else ""
        more = f" and {len(field['options']) - 8} more" if len(field["options"]) > 8 else ""
        field["label"] += f"{' *' if field['required'] else ''}\n({field['kind']}{options}{more})"
    console().print(field_table(form["fields"], brief=False), "")


def _parts(view: View, brief: bool, place: str) -> Iterator[RenderableType]:
    name = " at ".join(filter(None, (view["title"], view["company"]))) or view["url"]
    yield Rule(text(f"{place}Job {view['id']}", "dim"), align="left", style="dim")
    yield Text.assemble(text(one_line(name), "bold"), text(f"  {one_line(view['location'])}", "dim"))
    yield _standing(view)
    if address := view["destination"] or view["url"]:
        yield Text.assemble(
            text("Sent to " if view["state"] == "applied" else "Goes to ", "bold"), text(address)
        )
    yield from (text(f"! {warning}", "bold yellow") for warning in view["warnings"])
    yield from (text(f"! {doubt}", "yellow") for doubt in view["doubts"] if not view["warnings"])
    if view["unread"] and not view["warnings"]:
        yield text("\nToo little of the posting could be read to score it.", "yellow")
    if view["score"] is not None:
        yield from _fit(view, brief)
    if view["resume_file"]:
        yield Text.assemble(
            "\n",
            text("Resume ", "bold"),
            text(Path(view["resume_file"]).name if brief else view["resume_file"]),
            text(f"  from your {view['base']} resume" * (view["base"] != "main"), "dim"),
        )
        yield change_lines(view["changes"], brief=brief)
    for refusal in [] if brief else view["refused_edits"]:
        yield text(f"Refused, and not printed: {refusal['text']} ({refusal['reason']})", "dim")
    if view["fields"]:
        yield text("\nAnswers", "bold")
        yield field_table(view["fields"], brief=brief)
    yield from marked_parts(view)
    if not brief:
        yield from _footnotes(view)


def _standing(view: View) -> Text:
    style = STYLES.get(view["state"], "")
    if view["reason"] == READY:
        return text(READY, style)
    return Text.assemble(text(STATE_WORDS[view["state"]], style), text(f"  {view['reason']}"))


def _fit(view: View, brief: bool) -> Iterator[RenderableType]:
    needs = sorted(view["requirements"], key=lambda need: not need["must"])
    met, gaps = [need for need in needs if need["evidence"]], [need for need in needs if not need["evidence"]]
    tally = f" {view['lane']} lane; evidence for {len(met)} of {len(needs)} requirements"
    yield Text.assemble("\n", text(f"Score {view['score']}", "bold"), text(tally, "dim"))
    if needs:
        yield requirement_table(met[:BRIEF_MET] + gaps[:BRIEF_GAPS] if brief else met + gaps, brief=brief)


def requirement_table(needs: list[View], *, brief: bool = False) -> Table:
    table = Table(box=None, pad_edge=False, show_header=False, expand=True)
    table.add_column(width=4)
    table.add_column(ratio=1, no_wrap=brief)
    table.add_column(ratio=1, no_wrap=brief)
    for need in needs:
        if need["status"] == "partly":
            evidence = Text.assemble(text("partly: ", "yellow"), text(need["partial_evidence"], "dim"))
        elif need["evidence"]:
            evidence = text(need["evidence"], "dim")
        else:
            evidence = text("gap", "red" if need["must"] else "yellow")
        table.add_row(text("must" if need["must"] else "nice", "dim"), text(need["text"]), evidence)
    return table


def field_table(fields: list[View], *, brief: bool) -> Table:
    table = Table(box=None, pad_edge=False, show_header=False, expand=True)
    table.add_column(justify="right", style="dim", no_wrap=True)
    table.add_column(ratio=4, overflow="fold")
    table.add_column(ratio=3, overflow="fold")
    table.add_column(ratio=3, no_wrap=brief, overflow="ellipsis" if brief else "fold")
    for number, field in enumerate(fields, start=1):
        label = text(field["label"])
        if field["topic"] == "consent" and field["help"]:
            label.append_text(text(f"\n{field['help']}", "dim"))
        if not brief:
            label.append_text(text(f" [{field['id']}]", "dim"))
        note = source_words(field["source"]) if field["source"] else field["problem"]
        table.add_row(str(number), label, _value(field), text(note, "dim"))
    return table


def _value(field: View) -> Text:
    if field["answer"] is not None:
        return text(as_text(field["answer"]), "magenta" if field["draft"] else "cyan")
    if not field["required"]:
        return text("(blank)", "dim")
    offer = f"; suggested: {as_text(field['suggestion']['value'])}" if field["suggestion"] else ""
    return text(f"(needs your answer{offer})", "bold yellow")


def _footnotes(view: View) -> Iterator[RenderableType]:
    yield ""
    for question in view["questions"]:
        if question["options"]:
            yield text(f"Options for {question['id']}: {' | '.join(question['options'])}")
    for outcome in view["outcomes"]:
        yield text(f"{outcome['time'][:10]} {outcome['outcome']} {outcome['note']}".strip())
    if view["screenshot"]:
        yield text(f"Rehearsal {view['screenshot']}", "dim")
    if view["digest"]:
        yield text(f"Digest {view['digest']}", "dim")
