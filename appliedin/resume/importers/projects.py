"""Projects, from the lines of their section."""

import re

from appliedin.resume.importers.blocks import Block, split_blocks
from appliedin.resume.importers.heads import read_head, rejoined
from appliedin.resume.importers.jobs import entry_fields
from appliedin.resume.importers.lines import Line, split_outside_brackets
from appliedin.resume.schema import Project


def read_projects(lines: list[Line]) -> list[Project]:
    if all(line.bullet for line in lines):
        return [_listed_project(line) for line in lines]
    projects = []
    for block in split_blocks(lines):
        if block.head:
            projects.append(_project(block))
        else:
            projects += map(_listed_project, block.body)
    return projects


def _project(block: Block) -> Project:
    head = read_head(block.head)
    project = Project(**entry_fields(head, block))
    end = next((at for at, name in enumerate(head.names) if at and name.joint not in (", ", " at ")), None)
    project.name, rest = rejoined(head.names[:end]), head.names[end:] if end else []
    if len(rest) > 1 and all(name.joint == ", " and len(name.text.split()) < 4 for name in rest[1:]):
        project.keywords = [name.text for name in rest]
    else:
        project.description = rejoined(rest)
    return project


def _listed_project(line: Line) -> Project:
    name, *rest = split_outside_brackets(line.text, re.compile(r": | [-–—|]{1,2} |\t")) or [line.flat]
    url = next(iter(line.links), "")
    if not rest or len(name) > 70:
        return Project(description=line.flat, url=url) if len(name) > 70 else Project(name=name, url=url)
    return Project(name=name, description=line.flat[len(name) :].lstrip(" :-–—|"), url=url)
