"""Writing the home's profile and resume."""

import json
from pathlib import Path

from appliedin.profile.load import MAX_PROFILE_BYTES
from appliedin.profile.template import template
from appliedin.resume.schema import Resume
from appliedin.store.home import Home, write_whole
from appliedin.textfile import read_text


def profile_text(home: Home) -> str:
    return read_text(home.profile, MAX_PROFILE_BYTES, "profile") if home.profile.exists() else template()


def resume_text(resume: Resume) -> str:
    return json.dumps(resume.as_json(), indent=2, ensure_ascii=False) + "\n"


def replace_file(path: Path, text: str) -> None:
    """The version before stays beside it as .bak, since it may hold edits made by hand."""
    data = text.encode()
    if path.exists() and (before := path.read_bytes()) != data:
        write_whole(path.with_name(f"{path.name}.bak"), before)
    write_whole(path, data)
