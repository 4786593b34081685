"""Asking about the gaps that cost the most."""

from appliedin.cli import prompts
from appliedin.cli.output import count, one_line, say, warn
from appliedin.errors import BadInput
from appliedin.services import gaps
from appliedin.store.store import Store

# A gap is worth a word at the end of a review once so many jobs require it.
COSTLY = 2


def offer_gaps(store: Store) -> None:
    if costly := [gap for gap in gaps.open_gaps(store, 3) if gap.musts >= COSTLY]:
        listed = ", ".join(one_line(gap.name) for gap in costly)
        say(f"\nSeveral jobs require what your resume lacks: {listed}. If you have it, use `appliedin gaps`.")


def ask_gaps(store: Store, limit: int) -> None:
    asked: set[str] = set()
    # An answer may close other gaps too, as when a posting takes any one of five tools.
    while len(asked) < limit and (gap := _next_gap(store, asked)):
        asked.add(gap.key)
        say(f"\n{one_line(gap.question)}", "bold")
        say(f'{describe(gap)}, as in "{one_line(gap.requirement)}"', "dim")
        pressed = prompts.key("y yes, n no (never asked again), Enter skip, q quit:", "yn")
        try:
            if pressed == "n":
                gaps.dismiss_gap(store, gap.key)
            elif pressed == "y":
                _ask_where(store, gap)
        except BadInput as error:
            warn(error, "red")


def _next_gap(store: Store, asked: set[str]) -> gaps.Gap | None:
    return next((gap for gap in gaps.open_gaps(store, len(asked) + 1) if gap.key not in asked), None)


def describe(gap: gaps.Gap) -> str:
    return f"Asked for by {count(len(gap.jobs), 'job')}" + f", required by {gap.musts}" * bool(gap.musts)


def _ask_where(store: Store, gap: gaps.Gap) -> None:
    places = list(gaps.places(store).items())
    for number, (_, label) in enumerate(places, 1):
        say(f"  {number}. {one_line(label)}")
    while chosen := prompts.line("Where? Its number (Enter skips):"):
        if not chosen.isdecimal() or not 1 <= int(chosen) <= len(places):
            warn(f"Give a number from 1 to {len(places)}.", "red")
            continue
        place = places[int(chosen) - 1][0]
        if place in (gaps.SKILLS, gaps.CERTIFICATES):
            words = prompts.line("As your resume should print it:", gap.name)
        else:
            words = prompts.line("What did you do with it there? One line, as a bullet:")
        if words:
            gaps.answer_gap(store, gap.key, place, words)
            say("Added to your resume. Waiting jobs are scored again.", "green")
        return
