"""Confirming and correcting facts in the terminal."""

from collections.abc import Callable
from contextlib import suppress

from appliedin.cli import prompts
from appliedin.cli.output import say, warn
from appliedin.cli.screens.facts import print_facts, shown
from appliedin.errors import BadInput
from appliedin.services import corrections
from appliedin.services.corrections import Correction
from appliedin.services.facts import SECTIONS, YEARS, FactGroup, FactRow, empty_group, fact_groups
from appliedin.store.store import Store

CLEAR = "-"
_HELP = "\ny confirm all   NUMBER correct it   a add   r remove   e years   Enter go on"


def confirm_facts(store: Store) -> None:
    """Enter alone confirms nothing."""
    with suppress(prompts.Quit):
        while True:
            groups = fact_groups(store)
            print_facts(groups)
            say(_HELP, "dim")
            reply = prompts.line("Is this right?").lower()
            if reply in ("", "q"):
                break
            try:
                if reply in ("y", "yes"):
                    tell(corrections.confirm(store))
                    say("Confirmed.")
                    break
                tell(_change(store, groups, reply))
            except BadInput as error:
                warn(error, "red")
    if any(group.doubts for group in fact_groups(store)):
        say("`appliedin facts` brings this back.")


def tell(correction: Correction) -> None:
    for message in correction.messages():
        warn(message)


def _change(store: Store, groups: list[FactGroup], reply: str) -> Correction:
    if reply == "e":
        years = [row for row in groups[0].facts if row.key == YEARS]
        return _fill(years, lambda values: corrections.correct(store, values))
    if reply == "a":
        titles = {title.lower(): section for section, (title, _) in SECTIONS.items()}
        wanted = prompts.line(f"Add which ({', '.join(titles)})?").lower()
        section = next((titles[title] for title in titles if wanted and wanted in title), None)
        if section is None:
            raise BadInput("Nothing was added.")
        return _fill(empty_group(section).facts, lambda values: corrections.add_entry(store, section, values))
    if reply == "r":
        group = _numbered(groups, prompts.line("Remove which number?"))
        if not group.removable:
            raise BadInput("That line can be corrected, but not removed.")
        return corrections.remove_entry(store, group.key)
    group = _numbered(groups, prompts.line("Which number is wrong?") if reply in ("n", "no") else reply)
    return _fill(group.facts, lambda values: corrections.correct(store, values, confirm=[group.key]))


def _numbered(groups: list[FactGroup], reply: str) -> FactGroup:
    if reply not in map(str, range(1, len(groups))):
        raise BadInput(f"Type a number from 1 to {len(groups) - 1}, or one of the letters below.")
    return groups[int(reply)]


def _fill(rows: list[FactRow], save: Callable[[dict[str, str]], Correction]) -> Correction:
    """After a refusal the rows are offered again with what was typed, so none of it is lost."""
    say(f"Enter keeps what is in brackets; {CLEAR} clears it.", "dim")
    typed = {row.key: shown(row) for row in rows}
    while True:
        for row in rows:
            if row.doubt:
                say(row.doubt, "yellow")
            choices = f" ({', '.join(row.choices)})" if row.choices else ""
            reply = prompts.line(f"  {row.label.rstrip('?')}{choices}:", typed[row.key])
            typed[row.key] = "" if reply == CLEAR else reply
        try:
            return save({row.key: typed[row.key] for row in rows if typed[row.key] != shown(row)})
        except BadInput as error:
            warn(error, "red")
            if not prompts.confirm("Try again?"):
                return Correction()
