import re
from pathlib import Path

import pytest

import appliedin
from appliedin.web.commands import place_of
from appliedin.web.display import message

PACKAGE = Path(appliedin.__file__).parent


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ("Simplify it with `appliedin resume edit`.", "Simplify it with the Resume page."),
        ("No such gap. `appliedin gaps` lists them.", "No such gap. The Gaps page lists them."),
        (
            "Use `appliedin mark 3 applied` or `not-sent`.",
            "Use the job&#39;s page to mark it applied or not sent.",
        ),
        ("Say which comes first (--day-first or --month-first).", "Say which comes first."),
        ("Start `appliedin web <b>` again.", "Start <code>appliedin web &lt;b&gt;</code> again."),
    ],
)
def test_advice_names_a_page_and_not_a_command(said, shown):
    assert message(said) == shown


def test_every_command_that_a_service_advises_has_its_place():
    sources = (path for path in PACKAGE.rglob("*.py") if path.relative_to(PACKAGE).parts[0] != "cli")
    advised = {
        found for path in sources for found in re.findall("`(appliedin [^`]+)`", path.read_text("utf-8"))
    }
    without = {command for command in advised if not place_of(command) and "--every" not in command}
    assert without == {"appliedin web"}
