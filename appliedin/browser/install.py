"""Getting a browser onto a machine that has none."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from appliedin.browser.launch import find_browser
from appliedin.errors import AppliedInError


def ensure_browser(tell: Callable[[str], None]) -> None:
    if _present():
        return
    last_words = ""
    for commands in _ways():
        for command in commands:
            tell(f"No browser was found. Running: {' '.join(command)}")
            quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            done = subprocess.run(
                command, env=quiet, stdin=subprocess.DEVNULL, capture_output=True, check=False
            )
            last_words = " ".join(done.stderr.decode(errors="replace").strip().splitlines()[-2:])
        if _present():
            return
    raise AppliedInError(
        f"No browser could be installed ({last_words}). Install Chrome, Chromium or Edge, "
        "or name one in APPLIEDIN_BROWSER."
    )


def _ways() -> Iterator[list[list[str]]]:
    root = sys.platform == "linux" and os.geteuid() == 0
    # Debian's package brings the system libraries with it. Ubuntu's is a stub that needs snap.
    if root and shutil.which("apt-get") and "ubuntu" not in platform.freedesktop_os_release().get("ID", ""):
        yield [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", "chromium"]]
    yield [[sys.executable, "-m", "playwright", "install", *(["--with-deps"] if root else []), "chromium"]]


def _present() -> bool:
    if find_browser():
        return True
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()
