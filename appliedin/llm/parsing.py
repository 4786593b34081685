"""A reply type as a flat JSON schema, and a model's text as that type."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

MAX_OBJECTS = 50

Reply = TypeVar("Reply", bound=BaseModel)

_THOUGHT_END = re.compile(r"</(?:think|thinking|thought|reasoning)>", re.IGNORECASE)
_THOUGHT_START = re.compile(r"<(?:think|thinking|thought|reasoning)>", re.IGNORECASE)
_OBJECT_START = re.compile(r'\{\s*"')


class Unusable(Exception):
    """Why a reply cannot be used, in words for both the model and the person."""


@cache
def flat_schema(reply: type[BaseModel]) -> dict[str, Any]:
    """No references, unions or optional keys: strict modes and grammar engines all take this much."""
    schema = reply.model_json_schema()
    return _flat(schema, schema.get("$defs", {}))


def _flat(node: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    if "$ref" in node:
        return _flat(definitions[node["$ref"].rpartition("/")[2]], definitions)
    flat = {
        key: value for key, value in node.items() if key in ("type", "enum", "minimum", "maximum", "maxItems")
    }
    if "items" in node:
        flat["items"] = _flat(node["items"], definitions)
    if "properties" in node:
        flat["properties"] = {name: _flat(each, definitions) for name, each in node["properties"].items()}
        flat |= {"required": list(node["properties"]), "additionalProperties": False}
    return flat


def parse(text: str, reply: type[Reply]) -> Reply:
    """The one valid object in the text, whatever prose, code fences or thinking surround it."""
    valid, problem = [], "it holds no complete JSON object"
    for candidate in _objects(_without_thinking(text)):
        try:
            valid.append(reply.model_validate(candidate))
        except ValidationError as error:
            problem = _problem(error)
    if not valid:
        raise Unusable(problem)
    if any(each != valid[0] for each in valid):
        raise Unusable("it holds several different answers")
    return valid[0]


def _without_thinking(text: str) -> str:
    """A verdict that the model was only trying out is not its verdict."""
    # Some chat templates open the block themselves, so only its end arrives.
    return _THOUGHT_START.split(_THOUGHT_END.split(text)[-1])[0]


def _objects(text: str) -> Iterator[object]:
    # Not strict: models put real line breaks inside strings.
    decoder, position = json.JSONDecoder(strict=False), 0
    for _ in range(MAX_OBJECTS):
        if not (start := _OBJECT_START.search(text, position)):
            return
        try:
            value, position = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            position = start.end()
        else:
            yield value


def _problem(error: ValidationError) -> str:
    problems = [f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:3]]
    return "; ".join(problems)
