"""Fill each library's page with the engine, submit it, and check what was filed."""

import argparse
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Error

from appliedin.errors import AppliedInError
from benchmarks.sites.catalog import all_sites, groups
from benchmarks.sites.packages import PackageError
from benchmarks.sites.proof import proof_browser
from benchmarks.sites.server import serve
from benchmarks.sites.site import Site
from benchmarks.widgets.applying import faults_of, use_synthetic_driver
from benchmarks.widgets.catalog import SITES


def main() -> int:
    known = {site.name: site for site in [*all_sites(), *SITES]}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.widgets", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="these pages; every library by default")
    parser.add_argument("--synthetic", action="store_true", help="use the extension's driver")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep each failed page and its picture")
    given = parser.parse_args()
    if unknown := set(given.names) - set(known):
        parser.error(f"no page is named {', '.join(sorted(unknown))}.")
    sites = [known[name] for name in given.names] or [*groups()["libraries"], *SITES]
    right = 0
    with proof_browser() as browser:
        for site in sites:
            began = time.perf_counter()
            faults = _try(site, browser, given.synthetic, given.keep)
            right += not faults
            print(
                f"{site.name:16} {time.perf_counter() - began:4.1f} s  {' | '.join(faults) or 'right'}",
                flush=True,
            )
    print(f"\n{right} of {len(sites)} right")
    return int(right < len(sites))


def _try(site: Site, browser: Browser, synthetic: bool, keep: Path | None) -> list[str]:
    with browser.new_context() as context, TemporaryDirectory() as scratch:
        context.route(lambda url: not url.startswith("http://127.0.0.1"), lambda route: route.abort())
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(f"the page threw {error.message[:200]}"))
        if synthetic:
            use_synthetic_driver(page)
        try:
            with serve(site) as running:
                faults = faults_of(running, page, Path(scratch))
        except (AppliedInError, Error, PackageError) as error:
            faults = [" ".join(str(error).split())[:500]]
        if faults and keep:
            page.screenshot(path=keep / f"{site.name}.png", full_page=True)
            (keep / f"{site.name}.html").write_text(page.evaluate("document.body.getHTML()"), "utf-8")
        return faults and faults + errors[:2]


if __name__ == "__main__":
    sys.exit(main())
