"""What a model wrote and code could not verify, marked and beside its sources."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from appliedin.cli.output import count, text
from appliedin.services.job_json import View
from appliedin.store.states import WAITING

_KINDS = {"left_out": "leave out", "merged": "merge", "changed": "unverified", "added": "unverified"}
_MARKS = {"none": "", "unverified": "yellow", "struck": "red strike"}


def proposal_lines(proposals: list[View], *, titled: bool = True, keys: bool = False) -> Group:
    if not proposals:
        return Group()
    title = f"\n{count(len(proposals), 'suggestion')} for the resume, printed only if you accept"
    return Group(
        text(title * titled, "bold yellow"), *(part for each in proposals for part in _proposal(each, keys))
    )


def _proposal(proposal: View, keys: bool) -> Iterator[RenderableType]:
    yield Text.assemble(
        text(f"? {_KINDS[proposal['kind']]}", "yellow"),
        text(f"  {proposal['where']}" + f" [{proposal['key']}]" * keys, "dim"),
    )
    if proposal["kind"] == "left_out":
        yield _indented(text(proposal["before"]))
    else:
        yield _indented(_new_words(proposal))
        yield from _sources(proposal["sources"])


def _new_words(proposal: View) -> Text:
    if proposal["id"] == "summary":
        return text(proposal["after"], "yellow")
    runs = [
        text(words, "yellow" if kind == "new" else "") for kind, words in proposal["words"] if kind != "cut"
    ]
    return Text(" ").join(runs)


def draft_lines(draft: View, label: str, *, pending: bool) -> Group:
    """The whole text, with a number after each marked sentence, and then what each of those rests on."""
    whole, notes = Text(), list[RenderableType]()
    number = 0
    for sentence in draft["sentences"]:
        mark = sentence["mark"]
        if mark == "struck" and not pending:
            continue
        whole.append(sentence["gap"] if whole else "")
        whole.append_text(text(sentence["text"], _MARKS[mark]))
        if mark != "none":
            number += 1
            whole.append(
                f" [{number}{'?' if mark == 'unverified' else ' left out'}]",
                "bold " + _MARKS[mark].split()[0],
            )
            notes.append(text(f"[{number}] {sentence['reason']}", "dim"))
            notes += _sources(sentence["sources"] if mark == "unverified" else [])
    state = "a draft, sent only if you accept" if pending else "as it would be sent"
    return Group(
        text(f"\n{label} ({state})", "bold yellow" if pending else "bold"),
        _indented(whole),
        *([""] if notes else []),
        *notes,
    )


def _sources(sources: list[View]) -> Iterator[RenderableType]:
    for source in sources:
        origin = (
            "your notes"
            if source["id"].startswith("note")
            else "the employer"
            if source["id"].startswith(("posting", "employer"))
            else "your resume"
        )
        yield _indented(text(f"from {origin}: {source['text']}", "dim"), 4)


def _indented(words: Text, by: int = 2) -> Padding:
    return Padding(words, (0, 0, 0, by), expand=False)


def marked_parts(view: View, *, keys: bool = False) -> Iterator[RenderableType]:
    """The resume's proposals, each draft that waits, and the text of a letter that goes as a file."""
    if view["state"] not in WAITING:
        return
    yield proposal_lines(view["proposals"], keys=keys)
    fields = {field["id"]: field for field in view["fields"]}
    for draft in view["drafts"]:
        field = fields.get(draft["field"])
        if field and draft["sentences"] and (field["answer"] is None or field["kind"] == "file"):
            yield draft_lines(
                draft, field["label"] + f" [{draft['key']}]" * keys, pending=field["answer"] is None
            )
