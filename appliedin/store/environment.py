"""Settings kept in the home's `environment` file, for runs that no shell starts."""

import os

from appliedin.errors import BadInput
from appliedin.store.home import Home
from appliedin.textfile import MB, read_text

NAMES = (
    *("OPENAI_API_KEY", "OPENAI_BASE_URL", "APPLIEDIN_MODEL", "APPLIEDIN_MODEL_TIMEOUT"),
    *(
        "APPLIEDIN_BROWSER",
        "APPLIEDIN_TIMEOUT",
        "APPLIEDIN_PATIENCE",
        "HTTP_PROXY",
        "HTTPS_PROXY",
        "NO_PROXY",
    ),
)


def load_environment(home: Home) -> None:
    """Lines of NAME=value. A variable that is set already wins."""
    if not home.environment.is_file():
        return
    for number, line in enumerate(read_text(home.environment, MB, "settings file").splitlines(), start=1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        name, _, value = (part.strip() for part in line.strip().removeprefix("export ").partition("="))
        if name not in NAMES or not value.isprintable():
            # The line itself may be a key, so it is not repeated.
            raise BadInput(
                f"Line {number} of {home.environment} must be NAME=value, for one of: {', '.join(NAMES)}."
            )
        os.environ.setdefault(name, value.strip("\"'“”‘’"))
