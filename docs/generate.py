"""Rewrite the parts of the docs that come from the code: `python -m docs.generate`."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from typer.main import get_command

from appliedin.cli.main import app
from appliedin.graph.diagram import mermaid

DOCS = Path(__file__).parent

INTRODUCTION = """# Commands

This page is generated from the commands by `python -m docs.generate`. [Scripting](scripting.md) has
the JSON shapes, the exit codes and the environment.
"""


def pages() -> dict[Path, str]:
    graph = DOCS / "graph.md"
    diagram = f"```mermaid\n{mermaid()}\n```"
    return {
        DOCS / "commands.md": "\n".join([INTRODUCTION, *_sections("appliedin", get_command(app))]),
        graph: re.sub(r"```mermaid.*?```", lambda _: diagram, graph.read_text("utf-8"), flags=re.DOTALL),
    }


def _sections(name: str, command: Any) -> Iterator[str]:
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    yield f"## {' '.join([name, *map(_name, arguments)])}\n\n{command.help}\n"
    described = [each for each in command.params if each.help and each.name != "as_json"]
    if rows := [f"| `{_name(each)}` | {each.help} |" for each in described]:
        yield "\n".join(["| Given | Meaning |", "|---|---|", *rows, ""])
    if command.epilog:
        yield "\n".join(["```sh", *command.epilog.split("\n\n")[1:], "```", ""])
    for word, inner in sorted(getattr(command, "commands", {}).items()):
        yield from _sections(f"{name} {word}", inner)


def _name(parameter: Any) -> str:
    if parameter.param_type_name == "option":
        return ", ".join([*parameter.opts, *parameter.secondary_opts])
    name = parameter.metavar or parameter.name.upper()
    return name if parameter.required or name.startswith("[") else f"[{name}]"


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_bytes(text.encode())
