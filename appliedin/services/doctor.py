"""Checks that each use the real thing."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from appliedin.errors import AppliedInError, Damaged, explain
from appliedin.extension.health import check_link
from appliedin.extension.installer import is_installed
from appliedin.graph.budget import LooseMeter
from appliedin.graph.inputs import stored_profile, stored_resume
from appliedin.llm.settings import ModelSettings
from appliedin.profile.settings import Budget, ResumeSettings
from appliedin.resume.edits import Tailoring
from appliedin.store.home import Home
from appliedin.store.store import Store


class Check(NamedTuple):
    name: str
    ok: bool
    detail: str


def check_all() -> list[Check]:
    home = Home.locate()
    checks: dict[str, Callable[[Home], str]] = {
        "home": _home,
        "browser": _browser,
        "resume": _resume,
        "profile": _profile,
        "model": _model,
    }
    if is_installed(home):
        checks["extension"] = check_link
    return [_run(name, check, home) for name, check in checks.items()]


def _run(name: str, check: Callable[[Home], str], home: Home) -> Check:
    try:
        return Check(name, True, check(home))
    except (AppliedInError, OSError, sqlite3.Error) as error:
        return Check(name, False, explain(error))


def _home(home: Home) -> str:
    store = Store(home)
    if not store.sql.is_sound():
        raise Damaged
    return f"{home.root}, with {sum(store.jobs.counts().values()):,} jobs"


def _browser(home: Home) -> str:
    from playwright.sync_api import sync_playwright

    from appliedin.browser.launch import find_browser, launch

    with sync_playwright() as playwright, launch(playwright, visible=False) as browser:
        return f"{find_browser() or 'the one that Playwright installed'} starts, version {browser.version}"


def _resume(home: Home) -> str:
    from appliedin.resume.render.document import render_resume

    resume = stored_resume(home)
    with TemporaryDirectory() as scratch:
        pages = render_resume(resume, Tailoring(), Path(scratch), ResumeSettings(), None).pages
    return f"{resume.basics.name or 'no name'}, {len(resume.work)} roles; its {pages}-page PDF reads back"


def _profile(home: Home) -> str:
    profile = stored_profile(home)
    hint = "" if profile.authorization else "; it gives no work rights, so forms will ask you for them"
    return (
        f"{home.profile} is valid{hint}" if home.profile.exists() else "there is none, so forms will ask you"
    )


def _model(home: Home) -> str:
    settings = ModelSettings.from_env()
    if settings is None:
        return "built-in lane; set OPENAI_API_KEY or OPENAI_BASE_URL to use a model"
    from appliedin.llm import client, tasks

    return tasks.self_test(client.Model(settings, LooseMeter(Budget())))
