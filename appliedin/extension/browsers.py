"""The browsers that can load the extension: where each looks for native hosts, and how to start it."""

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class ChromiumBrowser:
    name: str
    commands: tuple[str, ...]
    linux_data: str  # Under ~/.config.
    mac_data: str  # Under ~/Library/Application Support.
    mac_app: str
    windows_folder: str  # Under Program Files or the local application data.
    windows_program: str
    registry_key: str  # Under HKEY_CURRENT_USER\Software.

    @property
    def data_folder(self) -> Path:
        """Its user data folder, which exists once it has been run."""
        if sys.platform == "win32":
            return Path(os.environ.get("LOCALAPPDATA", ""), self.windows_folder, "User Data")
        if sys.platform == "darwin":
            return Path.home() / "Library/Application Support" / self.mac_data
        return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", self.linux_data)

    @property
    def program(self) -> str | None:
        folders = (Path("/Applications"), Path.home() / "Applications")
        roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
        places = [
            *(folder / f"{self.mac_app}.app/Contents/MacOS/{self.mac_app}" for folder in folders),
            *(Path(root, self.windows_folder, "Application", self.windows_program) for root in roots),
        ]
        return next(filter(None, map(shutil.which, [*self.commands, *map(str, places)])), None)

    @property
    def host_folders(self) -> list[Path]:
        """Where it reads host manifests on Linux and macOS. Brave on macOS reads Chrome's."""
        readers = [self, CHROME] if self is BRAVE and sys.platform == "darwin" else [self]
        return [reader.data_folder / "NativeMessagingHosts" for reader in readers]


CHROME = ChromiumBrowser(
    name="Chrome",
    commands=("google-chrome", "google-chrome-stable"),
    linux_data="google-chrome",
    mac_data="Google/Chrome",
    mac_app="Google Chrome",
    windows_folder="Google/Chrome",
    windows_program="chrome.exe",
    registry_key=r"Google\Chrome",
)
EDGE = ChromiumBrowser(
    name="Edge",
    commands=("microsoft-edge", "microsoft-edge-stable"),
    linux_data="microsoft-edge",
    mac_data="Microsoft Edge",
    mac_app="Microsoft Edge",
    windows_folder="Microsoft/Edge",
    windows_program="msedge.exe",
    registry_key=r"Microsoft\Edge",
)
BRAVE = ChromiumBrowser(
    name="Brave",
    commands=("brave-browser", "brave"),
    linux_data="BraveSoftware/Brave-Browser",
    mac_data="BraveSoftware/Brave-Browser",
    mac_app="Brave Browser",
    windows_folder="BraveSoftware/Brave-Browser",
    windows_program="brave.exe",
    registry_key=r"Google\Chrome",
)
CHROMIUM = ChromiumBrowser(
    name="Chromium",
    commands=("chromium", "chromium-browser"),
    linux_data="chromium",
    mac_data="Chromium",
    mac_app="Chromium",
    windows_folder="Chromium",
    windows_program="chrome.exe",
    registry_key="Chromium",
)
BROWSERS = (CHROME, EDGE, BRAVE, CHROMIUM)


def installed_browsers() -> list[ChromiumBrowser]:
    return [browser for browser in BROWSERS if browser.program or browser.data_folder.is_dir()]


def browser_of_brands(brands: list[str]) -> ChromiumBrowser:
    """From `navigator.userAgentData.brands`: ["Chromium", "Microsoft Edge"] gives Edge."""
    return next((one for one in BROWSERS if any(one.name in brand for brand in brands)), CHROMIUM)
