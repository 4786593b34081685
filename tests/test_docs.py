import re

import pytest

from docs.generate import pages
from tests.conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_command_reference_and_the_diagram_are_current():
    stale = [path.name for path, text in pages().items() if path.read_text("utf-8") != text]
    assert stale == [], "run `python -m docs.generate`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_named_files_exist(page):
    text = page.read_text("utf-8")
    links = [page.parent / link for link in re.findall(r"\]\((?!http)([^)#]+)", text)]
    named = re.findall(r"`((?:\w+/)+\w+\.py|tests/[\w/]+)`", text)
    missing = [str(link) for link in links if not link.exists()]
    missing += [
        name for name in named if not any((base / name).exists() for base in (ROOT, ROOT / "appliedin"))
    ]
    assert missing == []
