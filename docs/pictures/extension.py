"""Makes the picture of the extension at work: `python -m docs.pictures.extension`."""

import os
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from appliedin.graph.context import RunContext
from appliedin.practice import CANDIDATE
from appliedin.practice.employer import Employer
from appliedin.practice.openings import DEMO, FormQuestion
from appliedin.services import approvals, intake, onboarding, own_browser, runs
from appliedin.store.store import Store
from benchmarks.extension.browser import PersonAtTab, browser_with_extension
from docs.pictures.make import SHARPNESS, _save


def main() -> None:
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        os.environ.pop(name, None)
    with TemporaryDirectory() as folder, Employer() as employer:
        os.environ["APPLIEDIN_HOME"] = str(Path(folder, "home"))
        store, profile = Store(), Path(folder, "profile")
        extension = own_browser.install(store.home, profile).path
        url = _approved(store, employer)
        size = {"viewport": {"width": 1100, "height": 760}, "device_scale_factor": SHARPNESS}
        with (
            sync_playwright() as driver,
            browser_with_extension(driver, profile, extension, **size) as context,
        ):
            tab = PersonAtTab(context, url)
            tab.wait_for("needs you")
            tab.page.get_by_label("First name").evaluate(
                "(el) => scrollBy(0, el.getBoundingClientRect().y - 90)"
            )
            tab.page.wait_for_timeout(500)
            _save(tab.page.screenshot(), "extension.png")
        store.sql.close()


def _approved(store: Store, employer: Employer) -> str:
    """The demo's first job. Its form gains a question after the approval, for the panel to offer."""
    onboarding.save_resume(store, (CANDIDATE / "resume.json").read_text("utf-8"))
    onboarding.save_profile(store, onboarding.read_profile(CANDIDATE / "profile.toml"))
    opening = DEMO[0]
    (row,), _ = intake.add(store, [employer.url(opening.slug)])
    work = RunContext.begin(store)
    runs.run(work)
    digest = store.jobs.get(row["id"]).dossier.digest or ""
    job = approvals.approve(work, row["id"], digest, "for a picture", own_browser=True)
    questions = list(opening.questions)
    questions.insert(5, FormQuestion("github", "GitHub profile", "url"))
    employer.post(replace(opening, questions=questions))
    return own_browser.url_for(store, job) or ""


if __name__ == "__main__":
    main()
