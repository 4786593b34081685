"""Finding the sites: each subpackage is a group, and any module in it may have a list named `SITES`."""

import importlib
from functools import cache
from pathlib import Path

from benchmarks.sites.site import Site

_FOLDER = Path(__file__).parent


@cache
def groups() -> dict[str, list[Site]]:
    """A folder with no __init__.py is not searched, so programs that need other packages can live in one."""
    found: dict[str, list[Site]] = {}
    for path in sorted(_FOLDER.glob("*/**/*.py")):
        if path.with_name("__init__.py").exists():
            parts = path.relative_to(_FOLDER).with_suffix("").parts
            module = importlib.import_module(".".join((__package__, *parts)).removesuffix(".__init__"))
            found.setdefault(parts[0], []).extend(getattr(module, "SITES", []))
    return found


def all_sites() -> list[Site]:
    return [site for sites in groups().values() for site in sites]


def find_site(name: str) -> Site:
    return {site.name: site for site in all_sites()}[name]
