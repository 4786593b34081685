"""How many questions on captured forms are read with the right label and required mark.

The labels in labels/forms.json are model-labelled from each page's markup, and kept as digests.
Lever and Greenhouse questions are also checked against those systems' own definitions.
Add --misses to list what was read wrongly.
"""

import hashlib
import html
import json
import re
import sys
import time
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Route, sync_playwright

from appliedin.browser.form_page import FormPage
from appliedin.browser.launch import find_browser
from appliedin.browser.reading import PageReading
from benchmarks.material import real

LABELS = Path(__file__).with_name("labels") / "forms.json"
ORIGIN = "http://127.0.0.1:8099/"  # Answered inside the browser driver: nothing listens there.
# The captures name outside hosts, so no name resolves and every other request is refused.
SHUT_IN = ["--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server"]


def key(label: str, required: bool) -> str:
    """A digest of the label's letters and digits, with a star if it is required."""
    letters = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", label).casefold())
    return hashlib.sha256(letters.encode()).hexdigest()[:10] + "*" * required


def readings(folder: Path, names: list[str]) -> Iterator[tuple[str, PageReading, float]]:
    def serve(route: Route) -> None:
        name = route.request.url.removeprefix(ORIGIN)
        if name in names:
            route.fulfill(body=(folder / name).read_bytes(), content_type="text/html; charset=utf-8")
        else:
            route.abort()

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=SHUT_IN)
        context = browser.new_context(offline=True)
        context.route("**/*", serve)
        page = context.new_page()
        for name in names:
            form_page, began = FormPage(page), time.perf_counter()
            form_page.open(ORIGIN + name)
            yield name, form_page.read_options(), time.perf_counter() - began


def definitions(material: Path, name: str) -> list[str]:
    """The keys of the questions that the hiring system itself defines for this page."""
    source = (material / "forms" / name).read_text("utf-8")
    if name.startswith("lever/"):
        cards = re.findall(r'value="(\{&quot;[^"]*)" name="cards\[[^"]*\[baseTemplate\]"', source)
        fields = [field for card in cards for field in json.loads(html.unescape(card))["fields"]]
        return [key(field["text"], field["required"]) for field in fields]
    state = material / "boards" / name.replace(".html", "-page-state.json")
    if not name.startswith("greenhouse/") or not state.exists():
        return []
    # The definition is of another job at that employer, so only the controls on this page count.
    questions = json.loads(state.read_text("utf-8"))["jobPost"]["questions"]
    shared = [one for one in questions if f'id="{one["fields"][0]["name"]}"' in source]
    return [key(one["label"], one["required"]) for one in shared]


def tally(name: str, reading: PageReading, truth: dict[str, Any], defined: list[str]) -> Counter[str]:
    counts = Counter(pages=1, states=int(reading.state == truth["state"]))
    if truth["questions"] is None:
        return counts
    read = Counter(key(field.label, field.required) for field in reading.fields)
    wanted = Counter(truth["questions"])
    counts.update(questions=wanted.total(), right=(read & wanted).total(), wrong=(read - wanted).total())
    counts.update(defined=len(defined), as_defined=(read & Counter(defined)).total())
    if "--misses" in sys.argv and (read != wanted or not counts["states"]):
        unexpected = [
            field.label for field in reading.fields if key(field.label, field.required) in read - wanted
        ]
        print(f"{name}: {reading.state}, missed {list(wanted - read)}, read instead {unexpected}")
    return counts


def main() -> None:
    material, labels = real(), json.loads(LABELS.read_text("utf-8"))
    parts: dict[str, Counter[str]] = {"built on": Counter(), "held aside": Counter()}
    seconds = []
    for name, reading, taken in readings(material / "forms", list(labels)):
        part = "held aside" if labels[name]["held_aside"] else "built on"
        parts[part].update(tally(name, reading, labels[name], definitions(material, name)))
        seconds.append(taken)
    for part, n in {**parts, "all": sum(parts.values(), Counter[str]())}.items():
        print(
            f"{part:<10}  kind of page {n['states']}/{n['pages']}  "
            f"questions {n['right']}/{n['questions']} ({n['right'] / n['questions']:.1%})  "
            f"read but not labelled so {n['wrong']}  against definitions {n['as_defined']}/{n['defined']}"
        )
    print(f"median {sorted(seconds)[len(seconds) // 2]:.2f} s to open and read a page")


if __name__ == "__main__":
    main()
