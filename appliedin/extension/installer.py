"""Registers the native host with browsers on Linux, macOS and Windows, and removes it again."""

import json
import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from appliedin.errors import AppliedInError, BadInput
from appliedin.extension import EXTENSION_ORIGIN, HOST_NAME
from appliedin.extension.browsers import BROWSERS, ChromiumBrowser, installed_browsers
from appliedin.extension.unpacked import write_unpacked
from appliedin.store.home import Home, write_whole

HOST_MODULE = "appliedin.cli.native_host"


class Installation(BaseModel):
    """What `install` did, and what the extension last said of itself."""

    path: Path  # The folder to load unpacked.
    browsers: list[str] = []
    user_data_dir: Path | None = None
    manifests: list[Path] = []
    registry_keys: list[str] = []
    seen_in: str = ""  # The browser that the extension last connected from.
    seen_build: str = ""


def extension_folder(home: Home) -> Path:
    return home.root / "extension"


def launcher_path(home: Home) -> Path:
    return extension_folder(home) / ("host.bat" if sys.platform == "win32" else "host.sh")


def is_installed(home: Home) -> bool:
    return _record_path(home).is_file()


def load_installation(home: Home) -> Installation | None:
    try:
        return Installation.model_validate_json(_record_path(home).read_bytes())
    except (FileNotFoundError, ValidationError):
        return None


def save_installation(home: Home, installation: Installation) -> None:
    write_whole(_record_path(home), installation.model_dump_json(indent=2).encode())


def install(home: Home, user_data_dir: Path | None = None) -> Installation:
    """Safe to repeat: it brings the folder up to date, and remembers earlier places for `uninstall`."""
    profile = user_data_dir.expanduser().absolute() if user_data_dir else None
    if profile and profile.exists() and not profile.is_dir():
        raise BadInput(f"{profile} is a file. Give the folder that the browser gets as --user-data-dir.")
    browsers = [] if profile else installed_browsers()
    if not (profile or browsers):
        raise AppliedInError(
            "No Chrome, Edge, Brave or Chromium was found. Install one, or name a profile's folder "
            "with --user-data-dir."
        )
    path = extension_folder(home) / "unpacked"
    installation = load_installation(home) or Installation(path=path)
    installation.path, installation.user_data_dir = path, profile
    installation.browsers = [browser.name for browser in browsers]
    write_unpacked(path)
    _write_launcher(home)
    _register(home, installation, browsers)
    save_installation(home, installation)
    return installation


def uninstall(home: Home) -> bool:
    """True if it was installed. A registration that another home has taken over is left to that home."""
    installation = load_installation(home)
    if installation:
        for key in installation.registry_keys:
            if _registry_value(key) == str(_windows_manifest(home)):
                _set_registry_value(key, None)
        for manifest in installation.manifests:
            if names_this_home(manifest, home):
                manifest.unlink()
    with suppress(FileNotFoundError):
        shutil.rmtree(extension_folder(home))
    return installation is not None


def is_registered(home: Home, installation: Installation) -> bool:
    """Whether any browser would start this home's host."""
    if sys.platform == "win32":
        return str(_windows_manifest(home)) in map(_registry_value, installation.registry_keys)
    return any(names_this_home(manifest, home) for manifest in installation.manifests)


def names_this_home(manifest: Path, home: Home) -> bool:
    try:
        return bool(json.loads(manifest.read_bytes())["path"] == str(launcher_path(home)))
    except (OSError, ValueError, KeyError):
        return False


def _register(home: Home, installation: Installation, browsers: list[ChromiumBrowser]) -> None:
    if sys.platform == "win32":
        # Windows keeps hosts in the registry, for every profile of a browser at once.
        manifests = [_windows_manifest(home)]
        vendors = {browser.registry_key for browser in browsers or BROWSERS}
        keys = {rf"Software\{vendor}\NativeMessagingHosts\{HOST_NAME}" for vendor in vendors}
        for key in keys:
            _set_registry_value(key, str(manifests[0]))
        installation.registry_keys = sorted({*installation.registry_keys, *keys})
    else:
        folders = [folder for browser in browsers for folder in browser.host_folders]
        folders += [installation.user_data_dir / "NativeMessagingHosts"] if installation.user_data_dir else []
        manifests = [folder / f"{HOST_NAME}.json" for folder in folders]
    content = {
        "name": HOST_NAME,
        "description": "AppliedIn",
        "path": str(launcher_path(home)),
        "type": "stdio",
        "allowed_origins": [f"{EXTENSION_ORIGIN}/"],
    }
    for manifest in manifests:
        write_whole(manifest, json.dumps(content, indent=2).encode())
    installation.manifests = sorted({*installation.manifests, *manifests})


def _write_launcher(home: Home) -> None:
    """A manifest can name only a program, so this one adds the interpreter and the home."""
    words = [sys.executable, "-X", "utf8", "-m", HOST_MODULE, str(home.root)]
    if sys.platform == "win32":
        command = " ".join(f'"{word}"' for word in words).replace("%", "%%")
        script = f"@echo off\r\nchcp 65001 >nul <nul\r\n{command}\r\n"
    else:
        script = f"#!/bin/sh\nexec {shlex.join(words)}\n"
    write_whole(launcher_path(home), script.encode(errors="surrogateescape"))
    launcher_path(home).chmod(0o700)


def _record_path(home: Home) -> Path:
    return extension_folder(home) / "installation.json"


def _windows_manifest(home: Home) -> Path:
    return extension_folder(home) / f"{HOST_NAME}.json"


def _registry_value(key: str) -> str | None:
    if sys.platform == "win32":
        import winreg

        with suppress(FileNotFoundError):
            return winreg.QueryValue(winreg.HKEY_CURRENT_USER, key)
    return None


def _set_registry_value(key: str, value: str | None) -> None:
    """None deletes the key."""
    if sys.platform == "win32":
        import winreg

        if value is None:
            winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)
        else:
            winreg.SetValue(winreg.HKEY_CURRENT_USER, key, winreg.REG_SZ, value)
