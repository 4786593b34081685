"""The `appliedin` command. Each command imports what it needs when it runs, so that starting is quick."""

import atexit
import codecs
import gc
import io
import logging
import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from appliedin.cli.help import hide_python_types
from appliedin.cli.options import Json, examples, fresh_store
from appliedin.cli.output import emit, say, warn
from appliedin.cli.prompts import typed
from appliedin.errors import AppliedInError, explain
from appliedin.store.environment import load_environment
from appliedin.store.home import Home

INTERRUPTED = 130
# In the order of the help.
COMMAND_MODULES = (
    "onboarding",
    "postings",
    "tracker",
    "schedule",
    "decisions",
    "filters",
    "approve",
    "extension",
    "web",
    "jobs",
    "briefs",
    "answers",
    "resume",
    "tracking",
    "mail",
    "reports",
)

app = typer.Typer(
    name="appliedin",
    help="Finds postings, tailors your resume and fills in the form. Nothing is sent until you approve it.",
    epilog=examples(
        "demo", "init --resume resume.pdf", 'find "data analyst" --location Toronto', "run", "review"
    ),
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
    context_settings={"help_option_names": ["-h", "--help"]},
)
for module in COMMAND_MODULES:
    app.add_typer(import_module(f"appliedin.cli.commands.{module}").app)


@app.callback(invoke_without_command=True)
def status(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
    home: Annotated[Path | None, typer.Option(help="Use this folder instead of APPLIEDIN_HOME.")] = None,
    as_json: Json = False,
) -> None:
    if home:
        os.environ["APPLIEDIN_HOME"] = str(home)
    load_environment(Home.locate())
    if version:
        from importlib import metadata

        say(metadata.version("appliedin"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        from appliedin.cli.screens.status import print_status

        store = fresh_store()
        emit(store.jobs.counts()) if as_json else print_status(store)
    elif as_json:
        context.default_map = _json_defaults(context.command)


def _json_defaults(command: object) -> dict[str, object]:
    """Makes `appliedin --json list` mean `appliedin list --json`."""
    below = getattr(command, "commands", {})
    return {"as_json": True} | {name: _json_defaults(each) for name, each in below.items()}


def main() -> None:
    _prepare_process()
    hide_python_types()
    try:
        app([_readable(word) for word in sys.argv[1:]], prog_name="appliedin")
    except SystemExit as leaving:
        if leaving.code == INTERRUPTED:
            _interrupted()
        raise
    except KeyboardInterrupt:
        _interrupted()
    except Exception as error:
        logging.getLogger(__name__).error(
            "%s", explain(error), exc_info=not isinstance(error, AppliedInError)
        )
        warn(explain(error), "red")
        if "--json" in sys.argv:
            with suppress(OSError):
                emit({"error": explain(error)})
        sys.exit(error.exit_code if isinstance(error, AppliedInError) else 1)


def _readable(word: str) -> str:
    """An argument in a legacy encoding arrives as escaped bytes, which only a file's name may keep."""
    return word if word.isascii() or os.path.lexists(word) else typed(word)


def _prepare_process() -> None:
    if codecs.lookup(sys.getfilesystemencoding()).name != "utf-8" and not sys.flags.utf8_mode:
        # Files are named after people and must not depend on the locale. The terminal keeps its encoding.
        os.environ.setdefault("PYTHONIOENCODING", f"{sys.getfilesystemencoding()}:surrogateescape")
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    # Imports make many objects and little garbage, and nothing is worth collecting at the exit.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    os.umask(0o077)
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    # Libraries' log lines, and our own tracebacks, do not belong on the terminal.
    logging.getLogger().addHandler(logging.NullHandler())
    logging.raiseExceptions = False
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _interrupted() -> NoReturn:
    warn("\nStopped. Nothing is lost: `appliedin` says what waits.")
    sys.stdout.flush()
    # At once, without waiting for threads that are inside a browser or a model call.
    os._exit(INTERRUPTED)
