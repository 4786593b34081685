"""Checks the link between the browser and AppliedIn, and words what to do about each fault."""

import io
import subprocess
from pathlib import Path

from appliedin.errors import AppliedInError
from appliedin.extension import installer
from appliedin.extension.messaging import LinkClosed, NativeLink
from appliedin.extension.unpacked import build_id, unpacked_build
from appliedin.store.home import Home

HOST_START_SECONDS = 30
_INSTALL = "Run `appliedin extension install`"
_RELOAD = "press the reload arrow on AppliedIn's card at chrome://extensions"


def loading_steps(path: Path) -> list[str]:
    return [
        "Open chrome://extensions in your browser (edge://extensions in Edge).",
        'Turn on "Developer mode".',
        f'Press "Load unpacked" and choose {path}',
        "Pin AppliedIn from the puzzle-piece menu, so that its button is at hand on a posting.",
    ]


def version_problem(home: Home, loaded_build: str) -> str | None:
    """What to do if the extension in the browser is not the one that this AppliedIn ships."""
    if loaded_build == build_id():
        return None
    lead = "The extension and AppliedIn are different versions."
    if unpacked_build(installer.extension_folder(home) / "unpacked") == build_id():
        return f"{lead} To load the new one, {_RELOAD}."
    return f"{lead} {_INSTALL}, then {_RELOAD}."


def check_link(home: Home) -> str:
    """Starts the host as a browser would. Raises with the remedy if anything is amiss."""
    if not installer.is_installed(home):
        return "not installed; `appliedin extension install` lets you send from your own browser"
    installation = installer.load_installation(home)
    if installation is None or not installer.is_registered(home, installation):
        raise AppliedInError(f"No browser has this home's host registered. {_INSTALL}.")
    if not _host_answers(installer.launcher_path(home)):
        raise AppliedInError(f"The extension's host does not start; AppliedIn may have moved. {_INSTALL}.")
    for build in (unpacked_build(installation.path) or "", installation.seen_build or build_id()):
        if problem := version_problem(home, build):
            raise AppliedInError(problem)
    if not installation.seen_in:
        return f"the host answers, but no browser has connected yet; load {installation.path} unpacked"
    return f"the host answers, and {installation.seen_in} has connected to it"


def _host_answers(launcher: Path) -> bool:
    request = io.BytesIO()
    NativeLink(io.BytesIO(), request).send({"wants": "ping"})
    try:
        done = subprocess.run(
            [launcher],
            input=request.getvalue(),
            capture_output=True,
            cwd=launcher.parent,
            timeout=HOST_START_SECONDS,
            check=False,
        )
        return NativeLink(io.BytesIO(done.stdout), io.BytesIO()).receive().get("method") == "done"
    except (OSError, subprocess.TimeoutExpired, LinkClosed, ValueError):
        return False
