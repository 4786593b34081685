"""filters: the filters that your declines point to."""

from typing import Annotated

import typer

from appliedin.cli.options import DECIDE, Json, examples, open_store
from appliedin.cli.output import emit, one_line, say

app = typer.Typer()


@app.command(rich_help_panel=DECIDE, epilog=examples("filters", "filters --accept 3fa9c1"))
def filters(
    accept: Annotated[str, typer.Option(metavar="ID", help="Put this filter in your profile.")] = "",
    dismiss: Annotated[str, typer.Option(metavar="ID", help="Never offer this filter again.")] = "",
    as_json: Json = False,
) -> None:
    """List the filters that your declines and their reasons point to, and accept or dismiss one."""
    from appliedin.services import filter_offers

    store, done = open_store(), []
    if accept:
        done.append(filter_offers.accept(store, accept))
    if dismiss:
        filter_offers.dismiss(store, dismiss)
        done.append("It will not be offered again.")
    offers = filter_offers.offers(store)
    if as_json:
        keys = ("id", "question", "declined", "would_skip")
        emit([{key: getattr(offer, key) for key in keys} for offer in offers])
        return
    for line in done or ([] if offers else ["No filter is on offer. Give a reason when you decline a job."]):
        say(line)
    for offer in offers:
        say(
            f"{offer.id}  {one_line(offer.question)} It would skip {len(offer.would_skip)} of your open jobs."
        )
    if offers:
        say(f"Answer with `appliedin filters --accept {offers[0].id}` or `--dismiss {offers[0].id}`.", "dim")
