"""Apply to working sites on loopback, and grade each attempt by the site's own log."""

import argparse
import sys
import threading
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path

from benchmarks.sites.catalog import all_sites, groups
from benchmarks.sites.packages import PackageError
from benchmarks.sites.proof import proof_browser, prove
from benchmarks.sites.runner import measure
from benchmarks.sites.server import serve
from benchmarks.sites.site import Site


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.sites", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="these sites; all of them by default")
    parser.add_argument("--group", action="append", default=[], choices=groups(), help="this group's sites")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep homes, screenshots and logs here")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--prove", action="store_true", help="run the plain scripts instead of the product")
    mode.add_argument("--serve", action="store_true", help="start the sites and wait for Ctrl-C")
    mode.add_argument("--list", action="store_true", help="say what each site is")
    given = parser.parse_args()
    if unknown := set(given.names) - {site.name for site in all_sites()}:
        parser.error(f"no site is named {', '.join(sorted(unknown))}. See --list.")
    wanted = {*given.names, *(site.name for group in given.group for site in groups()[group])}
    sites = [site for site in all_sites() if site.name in wanted or not wanted]
    if given.list:
        return _list(sites)
    if given.serve:
        return _serve(sites)
    return _prove(sites, given.keep) if given.prove else _measure(sites, given.keep)


def _group(site: Site) -> str:
    return next(name for name, sites in groups().items() if site in sites)


def _list(sites: list[Site]) -> int:
    for site in sites:
        print(f"{site.name:22} {_group(site):11} {site.ending:10} {site.about}")
    return 0


def _serve(sites: list[Site]) -> int:
    with ExitStack() as started, suppress(KeyboardInterrupt):
        for site in sites:
            print(f"{site.name:22} {started.enter_context(serve(site)).url}", flush=True)
        threading.Event().wait()
    return 0


def _prove(sites: list[Site], keep: Path | None) -> int:
    broken = 0
    with proof_browser() as browser:
        for site in sites:
            with serve(site) as running:
                faults = prove(running, browser, keep / site.name / "proof.png" if keep else None)
            broken += bool(faults)
            print(f"{site.name:22} {'BROKEN: ' + '; '.join(faults) if faults else 'works'}", flush=True)
    print(f"\n{len(sites) - broken} of {len(sites)} sites work")
    return 1 if broken else 0


def _measure(sites: list[Site], keep: Path | None) -> int:
    counts: dict[str, Counter[str]] = {}
    for site in sites:
        began = time.monotonic()
        result = measure(site, keep)
        counts.setdefault(_group(site), Counter())[result.verdict] += 1
        print(
            f"{site.name:22} {result.verdict:10} {time.monotonic() - began:4.0f} s  {result.reason}",
            flush=True,
        )
    total = sum(counts.values(), Counter[str]())
    print("\n| Group | Sites | Right | Unfinished | Wrong |\n|---|---|---|---|---|")
    for name, count in {**counts, "all": total}.items():
        print(f"| {name} | {count.total()} | {count['right']} | {count['unfinished']} | {count['wrong']} |")
    return 1 if total["wrong"] else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except PackageError as error:
        sys.exit(str(error))
