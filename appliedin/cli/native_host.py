"""The program that the browser starts for the extension. Its one argument is the home."""

import gc
import os
import sys
from pathlib import Path

from appliedin.extension.messaging import NativeLink
from appliedin.logs import log_to
from appliedin.services.own_browser.host import serve
from appliedin.store.environment import load_environment
from appliedin.store.home import Home


def main() -> None:
    gc.set_threshold(100_000)
    os.umask(0o077)
    # Standard output carries the messages, so a library's stray print must go elsewhere.
    link, sys.stdout = NativeLink(sys.stdin.buffer, sys.stdout.buffer), sys.stderr
    home = Home(Path(sys.argv[1]))
    os.environ["APPLIEDIN_HOME"] = str(home.root)
    load_environment(home)
    log_to(home.logs)
    serve(home, link)


if __name__ == "__main__":
    main()
