"""Assembles the folder that the browser loads: the extension's own files with the form engine's modules."""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path

from appliedin.store.home import write_whole

STATIC = Path(__file__).with_name("static")


@cache
def build_id() -> str:
    """Changes with any file of the extension or the engine, so that a stale copy can be told."""
    from appliedin.engine import FOLDER

    content = sha256()
    for path in [*_static_files(), *sorted(FOLDER.rglob("*.js"))]:
        content.update(path.read_bytes())
    return content.hexdigest()[:12]


def write_unpacked(folder: Path) -> None:
    files = {folder / path.relative_to(STATIC): path.read_bytes() for path in _static_files()}
    files = {path: data for path, data in files.items() if path.parent != folder / "content"}
    files[folder / "content.js"] = _content_script().encode()
    manifest = json.loads(files[folder / "manifest.json"]) | {"version_name": build_id()}
    files[folder / "manifest.json"] = json.dumps(manifest, indent=2).encode()
    for stale in {path for path in folder.rglob("*") if path.is_file()} - set(files):
        stale.unlink()
    for path, data in files.items():
        write_whole(path, data)


def unpacked_build(folder: Path) -> str | None:
    try:
        return str(json.loads((folder / "manifest.json").read_bytes())["version_name"])
    except (OSError, ValueError, KeyError):
        return None


def _content_script() -> str:
    """A content script cannot be a module, so the modules are linked into one script."""
    from appliedin.engine.linker import script

    main, engine = (script(STATIC / "content" / name) for name in ("main.js", "engine.js"))
    return f"globalThis.appliedin ??= {main}.contentScript({engine}.engineParts);\nundefined;\n"


def _static_files() -> list[Path]:
    return sorted(path for path in STATIC.rglob("*") if path.is_file())
