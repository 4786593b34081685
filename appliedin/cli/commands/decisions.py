"""review, answer, decline, hold, retry and mark."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from appliedin.cli.options import AFTER, DECIDE, JobId, Json, examples, fresh_store, open_store
from appliedin.cli.output import count, has_terminal, say, warn
from appliedin.cli.screens.rows import report
from appliedin.errors import BadInput

if TYPE_CHECKING:
    from appliedin.answers.kept import Scope

app = typer.Typer()


@app.command(rich_help_panel=DECIDE, epilog=examples("review", "review --held"))
def review(
    held: Annotated[bool, typer.Option("--held", help="Also go through the jobs that you held.")] = False,
) -> None:
    """Answer the open questions, then decide on each application. Enter alone never approves; q quits."""
    if not has_terminal():
        raise BadInput("`review` needs a terminal. In a script, use `show`, `answer` and `approve --digest`.")
    from appliedin.cli.review.session import review_all
    from appliedin.cli.screens.status import next_step

    store = fresh_store()
    review_all(store, held=held)
    say(next_step(store), "bold")


@app.command(
    rich_help_panel=DECIDE,
    context_settings={"ignore_unknown_options": True},
    epilog=examples("answer 3 on-call Yes", 'answer 3 notice "2 weeks" --remember', "answer 3 city --accept"),
)
def answer(
    job_id: JobId,
    question_id: Annotated[str, typer.Argument(help="From `appliedin show ID`.")],
    value: Annotated[
        str | None,
        typer.Argument(help='Text, an option, or the path of a file. "" leaves an optional one blank.'),
    ] = None,
    remember: Annotated[bool, typer.Option("--remember", help="Use it for every employer.")] = False,
    employer: Annotated[
        bool, typer.Option("--employer", help="Use it for this employer's other jobs.")
    ] = False,
    accept: Annotated[
        bool, typer.Option("--accept", help="Take the suggested answer, and remember it.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Answer a question, or change an answer. This is never an approval."""
    from appliedin.services import answers

    if (value is None) != accept:
        raise BadInput("Give either a VALUE or --accept.")
    store = open_store()
    scope: Scope = "employer" if employer else "everyone" if remember or accept else "job"
    done = answers.answer(store, job_id, question_id, value, scope)
    for news in done.news:
        warn(news)
    if not as_json:
        freed = f" That also frees {count(len(done.freed), 'other job')}." if done.freed else ""
        say(f"Kept for {answers.REACH[done.scope]}.{freed}")
    report(store, done.job, as_json)


@app.command(rich_help_panel=DECIDE, epilog=examples('decline 3 --reason "too far away"'))
def decline(
    job_id: JobId,
    reason: Annotated[str, typer.Option(help="Why. The same reason twice leads to an offered filter.")] = "",
    as_json: Json = False,
) -> None:
    """Say no to a job. Nothing is sent."""
    from appliedin.services import decisions

    store = open_store()
    report(store, decisions.decline(store, job_id, reason), as_json)
    if not as_json:
        from appliedin.cli.review.filter_offers import mention_filter

        mention_filter(store)


@app.command(rich_help_panel=DECIDE, epilog=examples("hold 3", "hold 3 --release"))
def hold(
    job_id: JobId,
    release: Annotated[bool, typer.Option("--release", help="Put it back in the review.")] = False,
    as_json: Json = False,
) -> None:
    """Keep a job out of the review for now, and withdraw any approval."""
    from appliedin.services import decisions

    store = open_store()
    report(store, decisions.hold(store, job_id, not release), as_json)


@app.command(rich_help_panel=DECIDE, epilog=examples("retry 12"))
def retry(job_id: JobId, as_json: Json = False) -> None:
    """Bring back a skipped, declined, closed or failed job, or have its form read again."""
    from appliedin.services import decisions

    store = open_store()
    report(store, decisions.retry(store, job_id), as_json)


@app.command(
    rich_help_panel=AFTER, epilog=examples("mark 3 applied", 'mark 3 interview --note "Tuesday at 10"')
)
def mark(
    job_id: JobId,
    outcome: Annotated[
        str,
        typer.Argument(
            help="applied, not-sent, followed-up, replied, interview, offer, rejected, withdrawn, no-reply"
        ),
    ],
    note: Annotated[str, typer.Option(help="For your own record.")] = "",
    on: Annotated[str | None, typer.Option(help="The day it happened, as in 2026-12-21.")] = None,
    as_json: Json = False,
) -> None:
    """Settle an uncertain or hand-made application, or record what came of one."""
    from appliedin.services import decisions

    store = open_store()
    report(store, decisions.mark(store, job_id, outcome, note, on), as_json)
