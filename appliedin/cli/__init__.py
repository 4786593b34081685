"""Commands and terminal views. No decisions are made here."""
