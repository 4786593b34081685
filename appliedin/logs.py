"""The log file: what runs did, and the tracebacks that the terminal never shows."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

from appliedin.textfile import MB

KEPT_FILES = 3


def log_to(folder: Path) -> None:
    folder.mkdir(mode=0o700, exist_ok=True)
    handler = RotatingFileHandler(
        folder / "appliedin.log",
        maxBytes=MB,
        backupCount=KEPT_FILES,
        encoding="utf-8",
        errors="replace",
        delay=True,
    )
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logger = logging.getLogger("appliedin")
    for old in logger.handlers:
        old.close()
    logger.handlers = [handler]
    logger.setLevel(logging.INFO)
