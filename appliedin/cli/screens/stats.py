"""The funnel, replies by score, and spend."""

from typing import Any

from rich.table import Table

from appliedin.cli.output import console, count, say

BAR = 40


def print_stats(figures: dict[str, Any]) -> None:
    funnel, spend = figures["funnel"], figures["spend"]
    block = "#" if console().options.ascii_only else "█"
    for stage, number in funnel.items():
        length = max(round(BAR * number / (funnel["found"] or 1)), bool(number))
        say(f"{stage:<12}{number:>7,}  {block * length}")
    if figures["replies_by_score"]:
        table = Table("Score", "Applied", "Replied", "Interviewed", box=None, pad_edge=False)
        for band in figures["replies_by_score"]:
            low, applied, replied = band["score_from"], band["applied"], band["replied"]
            scores = f"{low} to {100 if low == 90 else low + 9}"
            table.add_row(
                scores, str(applied), f"{replied} ({replied / applied:.0%})", str(band["interviewed"])
            )
        console().print("", table, sep="")
    money = "" if spend["money"] is None else f", costing {spend['money']:.2f} at your prices"
    tokens = f"{spend['input_tokens']:,} tokens in and {spend['output_tokens']:,} out"
    say(f"\nModel use: {count(spend['calls'], 'call')}, {tokens}{money}.")
