"""An XML feed's entries as plain data, so that they are read as JSON ones are."""

from typing import Any
from xml.etree import ElementTree

from appliedin.postings.values import printable

MAX_DEPTH = 4


def feed_entries(source: str, root_tag: str, entry_tag: str, lists: set[str]) -> list[Any] | None:
    """None for anything but that feed, whole. Elements named in `lists` become lists."""
    # No feed defines entities, and ones that nest can fill the memory.
    if "<!ENTITY" in source:
        return None
    try:
        root = ElementTree.fromstring(printable(source).strip())
    except ElementTree.ParseError:
        return None
    return [_data(entry, lists, 0) for entry in root.findall(entry_tag)] if root.tag == root_tag else None


def _data(element: ElementTree.Element, lists: set[str], depth: int) -> Any:
    if element.tag in lists and depth < MAX_DEPTH:
        return [_data(child, lists, depth + 1) for child in element]
    if len(element) and depth < MAX_DEPTH:
        return {child.tag: _data(child, lists, depth + 1) for child in element}
    return element.text
