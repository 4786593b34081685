"""The form engine: ES modules that read, fill, verify and observe a form from inside its page."""

from pathlib import Path

FOLDER = Path(__file__).parent
