"""Installing, checking and removing the host, and the framing of its messages."""

import base64
import io
import json
import sys
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace

import pytest

from appliedin.errors import AppliedInError
from appliedin.extension import EXTENSION_ID, HOST_NAME, browsers, installer
from appliedin.extension.health import check_link
from appliedin.extension.messaging import MAX_TO_BROWSER, LinkClosed, NativeLink
from appliedin.services.own_browser.host import serve
from appliedin.store.home import Home
from tests.jobs import cli, cli_json


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    """A user's folder on a computer with no browser."""
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "user")
    monkeypatch.setattr(browsers.shutil, "which", lambda _: None)
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    return tmp_path / "user"


def manifests(folder):
    return sorted(
        path.parent.parent.relative_to(folder).as_posix() for path in folder.rglob(f"{HOST_NAME}.json")
    )


def replies_to(home, request):
    """What the host says to an extension that agrees to everything."""
    asked, said = io.BytesIO(), io.BytesIO()
    for message in (request, {"result": None}):
        NativeLink(io.BytesIO(), asked).send(message)
    serve(home, NativeLink(io.BytesIO(asked.getvalue()), said))
    return NativeLink(io.BytesIO(said.getvalue()), io.BytesIO()).receive()


def test_install_gives_a_folder_that_loads_and_a_host_that_answers(tmp_path):
    home = tmp_path / "Zoë's home $1"
    env, profile = {"APPLIEDIN_HOME": str(home)}, tmp_path / "new profile"
    folder = Path(cli_json("extension", "install", "--user-data-dir", profile, env=env)["path"])
    manifest = json.loads((folder / "manifest.json").read_text())
    derived = sha256(base64.b64decode(manifest["key"])).hexdigest()[:32]
    assert "".join(chr(ord("a") + int(digit, 16)) for digit in derived) == EXTENSION_ID
    assert "debugger" not in manifest["permissions"] and "content_scripts" not in manifest
    assert "no browser has connected yet" in check_link(Home(home))

    assert "Uninstalled" in cli("extension", "uninstall", env=env).out
    assert (manifests(profile), folder.exists()) == ([], False)


def test_a_file_is_no_profile(tmp_path):
    (tmp_path / "Preferences").touch()
    assert "is a file" in cli("extension", "install", "--user-data-dir", tmp_path / "Preferences", code=2).err


@pytest.mark.parametrize(
    ("platform", "present", "expected"),
    [
        ("linux", [".config/google-chrome", ".config/BraveSoftware/Brave-Browser"], []),
        ("linux", [".config/microsoft-edge", ".config/chromium"], []),
        ("darwin", ["Library/Application Support/Microsoft Edge"], []),
        (
            "darwin",
            ["Library/Application Support/BraveSoftware/Brave-Browser"],
            ["Library/Application Support/Google/Chrome"],
        ),
    ],
)
def test_each_browser_found_gets_the_host(store, desktop, monkeypatch, platform, present, expected):
    monkeypatch.setattr(sys, "platform", platform)
    for folder in present:
        (desktop / folder).mkdir(parents=True)
    installer.install(store.home)
    assert manifests(desktop) == sorted(present + expected)
    installer.uninstall(store.home)
    assert manifests(desktop) == []


def test_windows_gets_a_registry_key_and_a_batch_file(store, desktop, monkeypatch):
    keys = {}
    registry = SimpleNamespace(
        HKEY_CURRENT_USER="HKCU",
        REG_SZ=1,
        SetValue=lambda _, key, kind, value: keys.update({key: value}),
        QueryValue=lambda _, key: keys[key],
        DeleteKey=lambda _, key: keys.pop(key),
    )
    monkeypatch.setitem(sys.modules, "winreg", registry)
    monkeypatch.setenv("LOCALAPPDATA", str(desktop))
    (desktop / "Microsoft/Edge/User Data").mkdir(parents=True)
    monkeypatch.setattr(sys, "platform", "win32")
    installer.install(store.home)
    manifest = Path(keys[rf"Software\Microsoft\Edge\NativeMessagingHosts\{HOST_NAME}"])
    launcher = Path(json.loads(manifest.read_text())["path"])
    assert launcher.suffix == ".bat" and f'"{store.home.root}"'.encode() in launcher.read_bytes()
    installer.uninstall(store.home)
    assert keys == {}


def test_with_no_browser_it_says_so(store, desktop):
    with pytest.raises(AppliedInError, match="No Chrome, Edge, Brave or Chromium"):
        installer.install(store.home)


def test_a_profile_that_another_home_has_taken_is_reported_and_left_to_it(store, tmp_path):
    installer.install(store.home, tmp_path / "profile")
    installer.install(Home(tmp_path / "other"), tmp_path / "profile")
    with pytest.raises(AppliedInError, match="No browser has this home's host"):
        check_link(store.home)
    installer.uninstall(store.home)
    assert manifests(tmp_path / "profile") == ["."]


def test_a_host_that_cannot_start_is_reported(store, tmp_path):
    installer.install(store.home, tmp_path / "profile")
    installer.launcher_path(store.home).write_text("#!/bin/sh\nexec /moved/python\n")
    with pytest.raises(AppliedInError, match="host does not start"):
        check_link(store.home)


def test_versions_that_differ_say_what_to_do(store, tmp_path):
    folder = installer.install(store.home, tmp_path / "profile").path
    old = {"wants": "visit", "build": "old", "brands": ["Chromium", "Microsoft Edge"]}
    assert (
        "To load the new one, press the reload arrow" in replies_to(store.home, old)["arguments"][0]["detail"]
    )
    assert installer.load_installation(store.home).seen_in == "Edge"
    with pytest.raises(AppliedInError, match="different versions"):
        check_link(store.home)

    (folder / "manifest.json").write_text('{"version_name": "old"}')
    assert "Run `appliedin extension install`, then" in replies_to(store.home, old)["arguments"][0]["detail"]


def test_a_message_over_the_browsers_limit_goes_in_parts():
    message, wire = {"text": '"é\\' * MAX_TO_BROWSER}, io.BytesIO()
    NativeLink(io.BytesIO(), wire).send(message)
    reader, parts = NativeLink(io.BytesIO(wire.getvalue()), io.BytesIO()), []
    while not (parts and parts[-1]["last"]):
        parts.append(reader.receive())
    assert max(len(json.dumps(part)) for part in parts) <= MAX_TO_BROWSER
    assert json.loads("".join(part["part"] for part in parts)) == message
    with pytest.raises(LinkClosed):
        reader.receive()
