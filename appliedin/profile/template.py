"""The profile.toml that a new user starts from."""

from pathlib import Path


def template() -> str:
    """Every key is there and commented out, so that nothing is claimed for the person."""
    return Path(__file__).with_name("template.toml").read_text("utf-8")
