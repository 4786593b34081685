"""demo, init, profile and doctor."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from appliedin.cli.commands import facts
from appliedin.cli.options import START, Json, examples, follow_changes, open_store
from appliedin.cli.output import emit, has_terminal, say, warn
from appliedin.errors import BadInput
from appliedin.textfile import typed_path

if TYPE_CHECKING:
    from appliedin.store.store import Store

app = typer.Typer()
app.add_typer(facts.app, name="facts", rich_help_panel=START)


@app.command(rich_help_panel=START, epilog=examples("demo", "demo --web"))
def demo(
    web: Annotated[bool, typer.Option("--web", help="Show it in your browser.")] = False,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="With --web: the port; 0 picks a free one.")
    ] = 0,
    no_open: Annotated[bool, typer.Option("--no-open", help="With --web: only print the address.")] = False,
) -> None:
    """Try the whole job as a fictional candidate, at a practice employer on this machine."""
    from appliedin.cli.demo import run_demo, run_web_demo

    run_web_demo(port, no_open) if web else run_demo()


@app.command(
    rich_help_panel=START,
    epilog=examples("init --resume resume.pdf", "init --resume cv.docx --profile profile.toml"),
)
def init(
    resume: Annotated[
        Path | None,
        typer.Option(
            help="PDF, DOCX, LaTeX, Markdown, text, JSON Resume, RenderCV YAML or LinkedIn's export."
        ),
    ] = None,
    profile: Annotated[
        Path | None, typer.Option(help="A profile.toml to use instead of the interview.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Import your resume and set up your profile."""
    from appliedin.cli.finding import offer_search
    from appliedin.cli.screens.resume import print_import
    from appliedin.profile.template import template
    from appliedin.services import onboarding

    store = open_store()
    if resume is None and not store.home.resume.exists():
        raise BadInput("Name your resume: `appliedin init --resume FILE`.")
    profile_text = onboarding.read_profile(typed_path(profile)) if profile else None
    imported = onboarding.import_resume(store, typed_path(resume)) if resume else None
    if imported and not as_json:
        print_import(imported)
    is_new = profile_text is None and not store.home.profile.exists()
    if is_new or profile_text is not None:
        onboarding.save_profile(store, template() if profile_text is None else profile_text)
    if not as_json:
        # Whoever gives a profile file may be a script, even in a terminal.
        _go_over_facts(store, confirm=has_terminal() and not profile, ask=has_terminal() and is_new)
    follow_changes(store)
    if as_json:
        paths = {"resume": str(store.home.resume), "profile": str(store.home.profile)}
        doubts = {"unplaced": imported.unplaced, "notes": imported.notes} if imported else {}
        emit({**paths, **doubts, "facts": facts.facts_json(store)})
    else:
        say(f"\nYour profile is {store.home.profile}; `appliedin profile` opens it.")
        offer_search(store, can_ask=has_terminal() and is_new)


def _go_over_facts(store: Store, confirm: bool, ask: bool) -> None:
    from appliedin.cli.confirming import confirm_facts
    from appliedin.cli.interview import interview
    from appliedin.cli.screens.facts import print_facts
    from appliedin.services.facts import fact_groups

    if confirm:
        confirm_facts(store)
    else:
        print_facts(fact_groups(store))
        say("`appliedin facts` confirms or corrects these.")
    if ask:
        interview(store)


@app.command("profile", rich_help_panel=START, epilog=examples("profile"))
def edit_profile() -> None:
    """Edit your profile in $EDITOR. Without a terminal, print its path."""
    from appliedin.cli.prompts import edit_until_valid
    from appliedin.profile.load import parse_profile
    from appliedin.profile.template import template
    from appliedin.services.onboarding import save_profile
    from appliedin.textfile import decode

    store = open_store()
    path = store.home.profile
    if not has_terminal():
        say(path)
        return
    before = decode(path.read_bytes()) if path.exists() else template()
    if edited := edit_until_valid(before, store.home.root / "profile-edit.toml", parse_profile):
        save_profile(store, edited)
        follow_changes(store)
        say("Saved. Waiting applications follow it.")


@app.command(rich_help_panel=START, epilog=examples("doctor", "doctor --install-browser"))
def doctor(
    install_browser: Annotated[
        bool, typer.Option("--install-browser", help="Install one if none is found.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Check the browser, your resume, your profile and, with one real call, the model."""
    from appliedin.browser.install import ensure_browser
    from appliedin.services.doctor import check_all

    if install_browser:
        ensure_browser(warn)
    checks = check_all()
    if as_json:
        emit([check._asdict() for check in checks])
    else:
        for check in checks:
            say(
                f"{'ok  ' if check.ok else 'FAIL'}  {check.name:<8}  {check.detail}",
                "" if check.ok else "red",
            )
    raise typer.Exit(0 if all(check.ok for check in checks) else 1)
