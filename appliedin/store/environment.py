"""Settings kept in the home's `environment` file, for runs that no shell starts."""

import os

from appliedin.errors import BadInput
from appliedin.store.home import Home, write_whole
from appliedin.textfile import MB, read_text

NAMES = (
    *("OPENAI_API_KEY", "OPENAI_BASE_URL", "APPLIEDIN_MODEL", "APPLIEDIN_MODEL_TIMEOUT"),
    *("APPLIEDIN_BROWSER", "APPLIEDIN_TIMEOUT", "APPLIEDIN_PATIENCE", "APPLIEDIN_MAIL_PASSWORD"),
    *("APPLIEDIN_INDEX_URL", "ADZUNA_APP_ID", "ADZUNA_APP_KEY", "USAJOBS_API_KEY", "USAJOBS_EMAIL"),
    *("HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"),
)


def load_environment(home: Home) -> None:
    """Lines of NAME=value. A variable that is set already wins."""
    for number, line in enumerate(_lines(home), start=1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        name, value = _assignment(line)
        if name not in NAMES or not value.isprintable():
            # The line itself may be a key, so it is not repeated.
            raise BadInput(
                f"Line {number} of {home.environment} must be NAME=value, for one of: {', '.join(NAMES)}."
            )
        os.environ.setdefault(name, value.strip("\"'“”‘’"))


def save_environment(home: Home, values: dict[str, str]) -> None:
    """Set these in the file and in this process, and keep every other line. An empty value unsets one."""
    for name, value in values.items():
        if name not in NAMES or not value.isprintable():
            raise BadInput(f"{name} cannot be saved. Give one line of text, for one of: {', '.join(NAMES)}.")
    lines = [line for line in _lines(home) if _assignment(line)[0] not in values]
    lines += [f"{name}={value}" for name, value in values.items() if value]
    write_whole(home.environment, "".join(f"{line}\n" for line in lines).encode())
    for name, value in values.items():
        os.environ.pop(name, None)
        if value:
            os.environ[name] = value


def _lines(home: Home) -> list[str]:
    return read_text(home.environment, MB, "settings file").splitlines() if home.environment.is_file() else []


def _assignment(line: str) -> tuple[str, str]:
    name, _, value = line.strip().removeprefix("export ").partition("=")
    return name.strip(), value.strip()
