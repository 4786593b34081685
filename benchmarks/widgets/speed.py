"""The engine's time over a form of 20 fields, beside a bare script's, and over very long lists."""

import time
from collections.abc import Callable
from statistics import median

from playwright.sync_api import Browser, Page

from appliedin.browser.form_page import FormPage
from benchmarks.sites.proof import proof_browser

ROUNDS = 3
TEXTS, LISTS, BOXES = range(12), range(12, 16), range(16, 20)
ANSWERS = ["Some words"] * len(TEXTS) + ["Option 3"] * len(LISTS) + ["Yes"] * len(BOXES)


def form(options: int, lists: range = LISTS) -> str:
    choices = "<option></option>" + "".join(f"<option>Option {n}</option>" for n in range(options))
    controls = {n: f"<input id=f{n} name=f{n}>" for n in TEXTS}
    controls |= {n: f"<select id=f{n} name=f{n}>{choices}</select>" for n in lists}
    controls |= {n: f"<input type=checkbox id=f{n} name=f{n}>" for n in BOXES}
    rows = "".join(f"<div><label for=f{n}>Question {n}</label>{one}</div>" for n, one in controls.items())
    return f"<form>{rows}<button>Submit application</button></form><script>0</script>"


def with_engine(page: Page) -> None:
    """Starts the engine, reads the form, fills it, and reads every answer back."""
    form_page = FormPage(page)
    fields = form_page.read_options().fields
    for field in fields:
        field.answer = ANSWERS[int(field.name[1:])]
    if (problems := form_page.fill_all(fields) or form_page.differences(fields)) or not fields:
        raise RuntimeError(f"The form was not filled: {problems}")


def with_script(page: Page) -> None:
    for n in TEXTS:
        page.fill(f"#f{n}", ANSWERS[n])
    for n in LISTS:
        page.select_option(f"#f{n}", label=ANSWERS[n])
    for n in BOXES:
        page.check(f"#f{n}")


def seconds(browser: Browser, html: str, work: Callable[[Page], None]) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(html)
        began = time.perf_counter()
        work(page)
        return time.perf_counter() - began


def main() -> None:
    with proof_browser() as browser:
        rounds = [
            [seconds(browser, form(5), work) for work in (with_engine, with_script)] for _ in range(ROUNDS)
        ]
        engine, script = map(median, zip(*rounds, strict=True))
        print(f"20 fields: engine {engine:.2f} s, bare script {script:.2f} s", flush=True)
        for count in (10_000, 40_000):
            print(
                f"A list of {count:,}: {seconds(browser, form(count, LISTS[:1]), with_engine):.2f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
