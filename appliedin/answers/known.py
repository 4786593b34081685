"""What a reader makes of a question."""

from collections.abc import Callable
from dataclasses import dataclass

Chooser = Callable[[list[str]], list[str]]


@dataclass(frozen=True)
class Known:
    """A fact, in each shape that a field may want it. A shape that is missing cannot be given."""

    source: str
    text: str | None = None
    spellings: tuple[str, ...] = ()  # The same again, for a field whose pattern, length or options need it.
    number: str | None = None
    day: str | None = None  # YYYY, YYYY-MM or YYYY-MM-DD.
    choose: Chooser | None = None  # The options that say it, where their text is not enough.
    several: bool = False  # Every option chosen holds, so a field that takes several gets them all.
    basis: str = ""  # The fact itself, where `text` is absent or varies with the field.
    offer_only: bool = False  # Likely, but for the person to accept.
    from_today: bool = False  # A date counted from today, and so another one tomorrow.

    @property
    def stamp(self) -> str:
        return self.basis or self.text or self.day or self.number or ""


@dataclass(frozen=True)
class Interpretation:
    """Two questions with one meaning take one answer. An empty meaning matches nothing."""

    meaning: str
    known: Known | None = None
    adapt: Callable[[str, str], Known | None] | None = None  # From the person's own answer and its source.
    # Another question's meaning, and what the person's answer to that one says about this one.
    follows_from: tuple[str, Callable[[str, str], Known | None]] | None = None
