"""Putting a prompt together: fixed instructions from a file, then data that cannot pass for instructions."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

PROMPTS = Path(__file__).parent / "prompts"

# Any "<" that could open a tag or a chat template's control token. "<5 ms" and "< $1M" stay.
_TAG_START = re.compile(r"[<＜﹤](?![ =]{0,2}[\d$€£])")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff\U000e0000-\U000e007f]"
)


def instructions(purpose: str, schema: dict[str, Any]) -> str:
    return f"{prompt(purpose)}\n\n{prompt('reply')}\n{json.dumps(schema, separators=(',', ':'))}"


def repair_note(problem: str) -> str:
    return prompt("repair").format(problem=problem)


@cache
def prompt(name: str) -> str:
    return (PROMPTS / f"{name}.md").read_text("utf-8").strip()


def fenced(**blocks: str) -> str:
    """Each block between tags of its name, in the order given. Empty ones are left out."""
    return "\n\n".join(f"<{name}>\n{inert(text)}\n</{name}>" for name, text in blocks.items() if text.strip())


def inert(text: str) -> str:
    return _TAG_START.sub("‹", visible(text))


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def one_line(text: str, limit: int) -> str:
    return clipped(" ".join(text.split()), limit)


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[:limit].rstrip() + "…"
