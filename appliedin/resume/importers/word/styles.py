"""What Word's styles make of a paragraph or a run."""

import re
from xml.etree.ElementTree import Element

from appliedin.resume.importers.runs import Run

MAX_INHERITANCE = 12


def value(element: Element | None, path: str) -> str | None:
    """A property's value: empty where it is present without one, and None where it is absent."""
    found = None if element is None else element.find(path)
    return None if found is None else found.get("val", "")


class Styles:
    def __init__(self, root: Element) -> None:
        self.by_id = {style.get("styleId", ""): style for style in root.iter("style")}
        self.defaults = root.findall("docDefaults/rPrDefault")
        usual = (s for s in self.by_id.values() if s.get("default") == "1" and s.get("type") == "paragraph")
        self.usual = next((style.get("styleId") for style in usual), None)

    def chain(self, style_id: str | None) -> list[Element]:
        chain: list[Element] = []
        while style_id in self.by_id and len(chain) < MAX_INHERITANCE:
            chain.append(self.by_id[style_id or ""])
            style_id = value(chain[-1], "basedOn")
        return chain

    def of(self, paragraph: Element) -> list[Element]:
        return self.chain(value(paragraph, "pPr/pStyle") or self.usual)

    def level(self, paragraph: Element) -> int:
        for style in self.of(paragraph):
            if heading := re.fullmatch(r"heading (\d)", (value(style, "name") or "").lower()):
                return int(heading[1])
        return 0

    def is_listed(self, paragraph: Element) -> bool:
        number = _first([paragraph, *self.of(paragraph)], "pPr/numPr/numId")
        if number is not None:
            return number != "0" and not self.level(paragraph)
        return any(re.search(r"(?i)bullet", value(style, "name") or "") for style in self.of(paragraph))

    def has_space(self, paragraph: Element, side: str) -> bool:
        spacings = (holder.find("pPr/spacing") for holder in [paragraph, *self.of(paragraph)[:1]])
        space = next((found.get(side) for found in spacings if found is not None and found.get(side)), None)
        return bool(space and space.isdecimal() and len(space) < 6 and int(space) >= 120)

    def run(self, run: Element, inherited: list[Element], text: str) -> Run:
        holders = [run, *self.chain(value(run, "rPr/rStyle")), *inherited, *self.defaults]
        if _is_on(holders, "vanish"):
            return Run("")
        size, colour = _first(holders, "rPr/sz") or "", _first(holders, "rPr/color") or ""
        face = [name for name in ("i", "caps", "smallCaps") if _is_on(holders, name)]
        face += [] if colour in ("", "auto", "000000") else [colour]
        points = int(size) / 2 if size.isdecimal() and len(size) < 5 else 10
        return Run(text, points, _is_on(holders, "b"), " ".join(face))


def _first(holders: list[Element], path: str) -> str | None:
    return next((found for holder in holders if (found := value(holder, path)) is not None), None)


def _is_on(holders: list[Element], name: str) -> bool:
    return _first(holders, f"rPr/{name}") not in (None, "0", "false", "off")
