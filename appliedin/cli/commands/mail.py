"""mail."""

import os
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from appliedin.cli.options import AFTER, Json, examples, open_store
from appliedin.cli.output import emit, has_terminal, one_line, say, warn
from appliedin.errors import BadInput
from appliedin.textfile import typed_path

app = typer.Typer()
mail = typer.Typer(help="Have employers' replies record themselves. Mail is only read.", no_args_is_help=True)
app.add_typer(mail, name="mail", rich_help_panel=AFTER)

Number = Annotated[
    int, typer.Argument(min=1, max=2**62, help="The message's number, from `appliedin mail list`.")
]


@mail.command(
    epilog=examples("mail connect me@gmail.com", "mail connect me@example.com --host imap.example.com")
)
def connect(
    address: Annotated[str, typer.Argument(help="The address, or the user name, that you sign in with.")],
    host: Annotated[str, typer.Option(help="The IMAP server, if it is not a well-known provider's.")] = "",
    port: Annotated[int, typer.Option(help="993 unless given.", show_default=False)] = 0,
    password_env: Annotated[str, typer.Option(help="The name of a variable that holds the password.")] = "",
    in_file: Annotated[
        bool,
        typer.Option("--in-file", help="Keep the password in the home's settings file, not the keyring."),
    ] = False,
    as_json: Json = False,
) -> None:
    """Connect a mailbox, read-only, with an app password. It is asked for, or read from standard input."""
    from getpass import getpass

    from appliedin.services.mail import account

    store, password = open_store(), ""
    account.server_of(address, host, port)
    if not (password_env or in_file) and os.environ.get(account.PASSWORD_VARIABLE):
        password_env = account.PASSWORD_VARIABLE
    if not password_env:
        password = getpass("App password (not shown): ") if has_terminal() else sys.stdin.readline()
    made = account.connect(
        store, address, password, host=host, port=port, password_variable=password_env, in_file=in_file
    )
    if password_env not in ("", account.PASSWORD_VARIABLE):
        warn(f"A scheduled run will not see {password_env}. For those, connect with --in-file.")
    done = f"Connected to {made.host}. Scheduled runs will read what is new. Next: `appliedin mail check`."
    emit(account.status(store)) if as_json else say(done)


@mail.command(epilog=examples("mail status"))
def status(as_json: Json = False) -> None:
    """Say which mailbox is connected, and how the last check went."""
    from appliedin.cli.screens.mail import print_account
    from appliedin.services.mail import account

    found = account.status(open_store())
    emit(found) if as_json else print_account(found)


@mail.command(epilog=examples("mail disconnect"))
def disconnect(as_json: Json = False) -> None:
    """Forget the mailbox and its password. What was recorded stays."""
    from appliedin.services.mail import account

    was = account.disconnect(open_store().home)
    emit({"disconnected": was}) if as_json else say("Disconnected." if was else "No mailbox is connected.")


@mail.command(epilog=examples("mail check", "mail check --again"))
def check(
    again: Annotated[
        bool, typer.Option("--again", help="Read older mail too. Nothing is recorded twice.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Read what is new, and record what it says of your applications."""
    from appliedin.cli.screens.mail import print_report
    from appliedin.services.mail import intake

    store = open_store()
    print_report(store, intake.check(store, again), as_json)


@mail.command("import", epilog=examples("mail import takeout.mbox", "mail import reply.eml"))
def import_mail(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help=".eml or .mbox files, or a folder.")],
    as_json: Json = False,
) -> None:
    """Read saved mail, as `mail check` reads a mailbox."""
    from appliedin.cli.screens.mail import print_report
    from appliedin.services.mail import intake

    store = open_store()
    print_report(store, intake.import_files(store, [typed_path(file) for file in files]), as_json)


@mail.command(epilog=examples("mail classify reply.eml"))
def classify(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=".eml files.")], as_json: Json = False
) -> None:
    """Say what each message is. It stores nothing and uses no model."""
    from appliedin.mail.classify import classify as read
    from appliedin.mail.files import read_eml
    from appliedin.mail.message import parse_message

    found = [(file, read(parse_message(read_eml(typed_path(file))))) for file in files]
    if as_json:
        emit([{"file": file, "kind": reading.kind} for file, reading in found])
    for file, reading in [] if as_json else found:
        say(
            one_line(f"{file}: {reading.kind}. {reading.doubt}")
            + f'  "{reading.evidence}"' * bool(reading.evidence)
        )


@mail.command("list", epilog=examples("mail list", "mail list --job 3"))
def list_messages(
    job: Annotated[str | None, typer.Option(help="This job's messages.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every message that was kept.")] = False,
    as_json: Json = False,
) -> None:
    """List the messages that need an answer, or that are unclear."""
    from appliedin.cli.screens.mail import print_messages
    from appliedin.services.mail import review

    store = open_store()
    found = review.of_job(store, job) if job else review.kept(store) if everything else review.waiting(store)
    if as_json:
        emit([asdict(each) for each in found])
    else:
        print_messages(store, found) if found else say(
            "No message." if job or everything else "No mail waits."
        )


@mail.command(epilog=examples("mail show 4"))
def show(number: Number, as_json: Json = False) -> None:
    """Show a message, with any code or link for you to use."""
    from appliedin.cli.screens.mail import print_messages
    from appliedin.services.mail import review

    store = open_store()
    message = review.get(store, number)
    if as_json:
        emit(asdict(message))
        return
    print_messages(store, [message])
    say(f"\nFrom: {message.sender}\nSubject: {message.subject}\n\n{message.text}")


@mail.command(epilog=examples("mail settle 4", "mail settle 4 --job 12 --kind rejection"))
def settle(
    number: Number,
    job: Annotated[str | None, typer.Option(help="The job that it is about.")] = None,
    kind: Annotated[
        str | None,
        typer.Option(help="confirmation, rejection, interview, assessment, offer, action, code or other."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Say what a message is. With no option, accept how it was read."""
    from appliedin.cli.screens.mail import print_messages
    from appliedin.services.mail import review

    store = open_store()
    message = review.settle(store, number, job, kind)
    emit(asdict(message)) if as_json else print_messages(store, [message])


@mail.command(epilog=examples("mail done 4"))
def done(number: Number, as_json: Json = False) -> None:
    """Say that you have answered a message."""
    from appliedin.services.mail import review

    message = review.done(open_store(), number)
    emit(asdict(message)) if as_json else say(f"Message {number} no longer waits.")


@mail.command(epilog=examples("mail undo 4"))
def undo(number: Number, as_json: Json = False) -> None:
    """Take back what a message recorded."""
    from appliedin.services.mail import review

    message = review.undo(open_store(), number)
    emit(asdict(message)) if as_json else say(
        f"Taken back. Next: `appliedin mail settle {number}`, or `dismiss`."
    )


@mail.command(epilog=examples("mail dismiss 4 --yes"))
def dismiss(
    number: Number,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    as_json: Json = False,
) -> None:
    """Erase AppliedIn's copy of a message that is about no application. Your mailbox keeps its own."""
    from appliedin.cli.prompts import confirm
    from appliedin.services.mail import review

    store = open_store()
    subject = one_line(review.get(store, number).subject)
    if not (yes or (has_terminal() and confirm(f'Erase the copy of "{subject}"?'))):
        raise BadInput("Nothing was erased. To erase it without a question, add --yes.")
    review.dismiss(store, number)
    emit({"dismissed": number}) if as_json else say("Dismissed.")
