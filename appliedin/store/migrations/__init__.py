"""The database schema, as one module for each step: `format<N>_<subject>.py`, with an `apply(db)`.

Steps run once, in the order of their names. A released step is never edited or renamed: add a module,
and raise `VERSION` to its format.
"""

import pkgutil
import sqlite3
from importlib import import_module

VERSION = 2
# The name under which released databases recorded a step, where it is not the module's.
_RECORDED_AS = {"format1_first": "m001_first"}


def migrate(connection: sqlite3.Connection) -> None:
    # Imported late, because sqlite-utils would add a fifth to the time of every `list` and `show`.
    from sqlite_utils import Database, Migrations

    migrations, db = Migrations("appliedin"), Database(connection, execute_plugins=False)
    for name in sorted(module.name for module in pkgutil.iter_modules(__path__)):
        migrations(name=_RECORDED_AS.get(name, name))(import_module(f"{__name__}.{name}").apply)
    db.enable_wal()
    migrations.apply(db)
    db.execute(f"PRAGMA user_version = {VERSION}")
