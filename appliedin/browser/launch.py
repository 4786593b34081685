"""Finding a browser, and starting it with no way out but our proxy."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from appliedin.errors import AppliedInError

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

_COMMANDS = ("google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge")
_MAC_APPS = ("Google Chrome", "Chromium", "Microsoft Edge")
_WINDOWS_PROGRAMS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)

# Chromium keeps only the last --disable-features, so this list has to cover what Playwright's does.
_FEATURES_OFF = """
    AvoidUnnecessaryBeforeUnloadCheckSync AvoidCorsURLLoaderRestartOnRedirect DestroyProfileOnBrowserClose
    HttpsUpgrades HttpsFirstBalancedModeAutoEnable PaintHolding TcpPortRandomizationWin msForceBrowserSignIn
    ThirdPartyStoragePartitioning LensOverlay MediaRouter OptimizationHints NetworkTimeServiceQuerying
    AimEnabled PreconnectToSearch AutofillServerCommunication Translate SpareRendererForSitePerProcess
    WebUIOmniboxPopup WebUIOmniboxAimPopup PreloadTopChromeWebUI InitialWebUI WebUIReloadButton
"""
# The page's context gets our proxy. These close the routes that a proxy does not carry: DNS and UDP.
NO_SIDE_DOORS = (
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
    "--disable-quic",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
)
_QUIET = (
    "--disable-background-networking",
    "--disable-domain-reliability",
    "--disable-auto-reload",
    "--no-pings",
    f"--disable-features={','.join(_FEATURES_OFF.split())}",
)


def find_browser() -> str | None:
    """The executable to run. None leaves it to Playwright, which may have downloaded its own."""
    if named := os.environ.get("APPLIEDIN_BROWSER", "").strip():
        if found := shutil.which(Path(named).expanduser()):
            return found
        raise AppliedInError(f"APPLIEDIN_BROWSER is {named}, which is not a program. Correct it or unset it.")
    return next(filter(None, map(shutil.which, [*_COMMANDS, *_installed_places()])), None)


def has_display() -> bool:
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def launch(playwright: "Playwright", visible: bool) -> "Browser":
    from playwright.sync_api import Error

    executable = find_browser()
    if not _is_root():
        # Containers and some distributions deny Chromium the namespaces that its sandbox needs.
        with suppress(Error):
            return _start(playwright, executable, visible, sandbox=True)
    try:
        return _start(playwright, executable, visible, sandbox=False)
    except Error as error:
        cause = f"{executable} would not start ({error.message.splitlines()[0]})" if executable else ""
        raise AppliedInError(
            f"{cause or 'No browser was found'}. Install Chrome, Chromium or Edge, name one in "
            "APPLIEDIN_BROWSER, or run `python -m playwright install chromium`."
        ) from error


def _start(playwright: "Playwright", executable: str | None, visible: bool, sandbox: bool) -> "Browser":
    fewer_processes = [] if visible else ["--in-process-gpu", *([] if sandbox else ["--no-zygote"])]
    return playwright.chromium.launch(
        executable_path=executable,
        headless=not visible,
        chromium_sandbox=sandbox,
        handle_sigint=False,
        args=[*NO_SIDE_DOORS, *_QUIET, *fewer_processes],
    )


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _installed_places() -> list[str]:
    folders = (Path("/Applications"), Path.home() / "Applications")
    mac = [folder / f"{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS for folder in folders]
    roots = list(filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"))))
    windows = [Path(root, program) for program in _WINDOWS_PROGRAMS for root in roots]
    return [str(place) for place in mac + windows]
