"""Working job sites on loopback, and a runner that applies to them. See docs/benchmarks/sites.md.

Every subpackage is a group, and every module in it may have a list named `SITES`. To use a site from code:

    with serve(find_site("mui")) as running:
        page.goto(running.url)
        ...
        assert len(running.log.filings) == 1
"""
