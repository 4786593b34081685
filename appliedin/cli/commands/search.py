"""find, and the saved searches."""

from typing import Annotated

import typer

from appliedin.cli.options import FIND, Json, examples, open_store
from appliedin.cli.output import emit, say

Agree = Annotated[bool, typer.Option("--yes", "-y", help="Agree to the download of the job index.")]

app = typer.Typer()
searches = typer.Typer(help="Manage the searches that `discover` runs.", no_args_is_help=True)
app.add_typer(searches, name="searches", rich_help_panel=FIND)


@app.command(
    rich_help_panel=FIND,
    epilog=examples(
        'find "data analyst" --location Toronto', 'find "nurse or midwife, Leeds" --save', "find"
    ),
)
def find(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORDS]...", help="A job title. Without one, your profile or resume gives it."
        ),
    ] = None,
    location: Annotated[
        list[str] | None,
        typer.Option("--location", "-l", metavar="PLACE", help='A town, region or country, or "Remote, US".'),
    ] = None,
    limit: Annotated[int, typer.Option(metavar="N", help="The most matches to take from each source.")] = 200,
    save: Annotated[bool, typer.Option("--save", help="Keep the search for `discover` to run.")] = False,
    yes: Agree = False,
    as_json: Json = False,
) -> None:
    """Search the open job index, and Adzuna and USAJOBS if you have keys. Queue and rank the matches."""
    from appliedin.cli.finding import run_search
    from appliedin.cli.prompts import typed

    text, place = typed(" ".join(words or [])), typed("; ".join(location or []))
    searched = run_search(open_store(), text, place, limit=limit, save=save, agreed=yes, as_json=as_json)
    raise typer.Exit(0 if searched else 1)


@searches.command("list", epilog=examples("searches list"))
def searches_list(as_json: Json = False) -> None:
    """List the saved searches."""
    from appliedin.services.search import saved_searches

    saved = saved_searches(open_store())
    if as_json:
        emit(saved)
        return
    if not saved:
        say("No search is saved. Save one with `appliedin find WORDS --save`.")
    for search in saved:
        place = f" in {search['location']}" if search["location"] else ""
        trouble = f"  (last failed: {search['error']})" if search["error"] else ""
        say(f"{search['id']:>3}  {search['words'] or 'The titles in your profile'}{place}{trouble}")


@searches.command("remove", epilog=examples("searches remove 2"))
def searches_remove(
    search_id: Annotated[str, typer.Argument(metavar="ID", help="From `appliedin searches list`.")],
    as_json: Json = False,
) -> None:
    """Drop a saved search. Its jobs stay."""
    from appliedin.services.search import remove_search

    removed = remove_search(open_store(), search_id)
    emit(removed) if as_json else say(f"Removed search {removed['id']}.")


@searches.command("forget-index", epilog=examples("searches forget-index"))
def searches_forget_index(as_json: Json = False) -> None:
    """Delete this machine's copy of the job index, and ask before downloading it again."""
    from appliedin.services.job_index import forget_index

    forget_index(open_store())
    emit({"deleted": True}) if as_json else say("The copy of the job index is deleted.")
