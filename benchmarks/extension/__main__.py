"""Send through the extension to sites on loopback, graded by each site's own log, or time the filling."""

import argparse
import shutil
import statistics
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, sync_playwright

from appliedin.extension.unpacked import write_unpacked
from benchmarks.extension.browser import browser_with_extension
from benchmarks.extension.sites import OwnBrowserApplicant
from benchmarks.extension.speed import fill_seconds
from benchmarks.sites.catalog import find_site, groups
from benchmarks.sites.grading import grade
from benchmarks.sites.server import serve
from benchmarks.sites.site import Site

ROUNDS = 5


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.extension", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="these sites, in place of a group")
    parser.add_argument("--group", default="libraries", choices=groups())
    parser.add_argument("--speed", action="store_true", help="time a 20-field form instead")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the homes and screenshots here")
    given = parser.parse_args()
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary, sync_playwright() as playwright:
        profile, extension = Path(temporary, "profile"), Path(temporary, "extension")
        write_unpacked(extension)
        with browser_with_extension(playwright, profile, extension) as context:
            if given.speed:
                seconds = fill_seconds(context, profile, Path(temporary, "home"), ROUNDS)
                print(f"20 fields: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s")
                return 0
            sites = list(map(find_site, given.names)) or groups()[given.group]
            return _measure(sites, context, profile, (given.keep or Path(temporary)).resolve())


def _measure(sites: list[Site], context: BrowserContext, profile: Path, folder: Path) -> int:
    verdicts = Counter[str]()
    for site in sites:
        shutil.rmtree(home := folder / site.name / "home", ignore_errors=True)
        with serve(site) as running:
            result = grade(OwnBrowserApplicant(running, home, context, profile).apply())
        verdicts[result.verdict] += 1
        print(f"{site.name:22} {result.verdict:10} {result.reason}", flush=True)
    print(f"\n{verdicts['right']} of {len(sites)} right, {verdicts['wrong']} wrong")
    return 1 if verdicts["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main())
