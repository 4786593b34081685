"""Makes the README's pictures from the real program: `python -m docs.pictures.make`."""

import io
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from appliedin.browser.launch import launch
from appliedin.cli.demo_history import add_earlier_applications
from appliedin.graph.context import RunContext
from appliedin.practice import CANDIDATE
from appliedin.practice.employer import Employer
from appliedin.practice.openings import DEMO
from appliedin.services import answers, intake, job_json, onboarding, resume_edits, runs
from appliedin.store.store import Store
from appliedin.web.server import InboxServer
from docs.pictures.terminal import as_html, capture

FOLDER = Path(__file__).parent
MOST_BYTES = 300_000
SHARPNESS = 1.5


def main() -> None:
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        os.environ.pop(name, None)
    with TemporaryDirectory() as home, Employer() as employer:
        os.environ["APPLIEDIN_HOME"] = home
        store = _prepared(employer)
        terminal = as_html(capture(["review"], until="Send it? [y/N]"))
        assert home not in terminal
        with InboxServer(store) as server, sync_playwright() as playwright:
            page = launch(playwright, visible=False).new_page(
                viewport={"width": 1280, "height": 1050}, device_scale_factor=SHARPNESS
            )
            page.set_content(terminal)
            _save(page.locator("pre").screenshot(), "review.png")
            _save(_first_application(page, server.inbox.access.address), "web.png")
            add_earlier_applications(store)
            page.set_viewport_size({"width": 1280, "height": 820})
            page.get_by_role("link", name="Board").click()
            page.wait_for_load_state("networkidle")
            _save(page.screenshot(), "board.png")
        store.sql.close()


def _prepared(employer: Employer) -> Store:
    """The demo's jobs in the built-in lane, after the candidate has answered and reworded one line."""
    store = Store()
    onboarding.save_resume(store, (CANDIDATE / "resume.json").read_text("utf-8"))
    onboarding.save_profile(store, onboarding.read_profile(CANDIDATE / "profile.toml"))
    intake.add(store, [employer.url(opening.slug) for opening in DEMO])
    runs.run(RunContext.begin(store))
    for question in answers.open_questions(store):
        job, field = question.asked_by[0]
        answers.answer(store, job.id, field.id, "Yes")
    best = store.jobs.get(job_json.to_review(store)[0])
    line, text = next(pair for pair in resume_edits.lines(store, best).items() if "by batching" in pair[1])
    resume_edits.rewrite(
        store, best.id, line, text.replace("Cut", "Reduced").replace("Postgres ", "PostgreSQL ")
    )
    return store


def _first_application(page: Page, address: str) -> bytes:
    page.goto(address)
    page.get_by_role("link", name="Start the review").click()
    page.wait_for_function("() => document.querySelector('.paper img')?.naturalWidth > 0")
    return page.screenshot(animations="disabled")


def _save(png: bytes, name: str) -> None:
    path = FOLDER / name
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(
        path, optimize=True
    )
    assert path.stat().st_size < MOST_BYTES
    print(f"{name}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
