"""Putting together what was known of a posting and what a fetch found."""

from datetime import date, timedelta

from appliedin.postings.failures import Gone
from appliedin.postings.posting import Posting

_PAY = ("pay_min", "pay_max", "pay_currency", "pay_per")


def merged(given: Posting, found: Posting, stated: bool = True) -> Posting:
    """What the employer `stated` replaces what was given; what was inferred from a layout only fills gaps."""
    first, second = (found, given) if stated else (given, found)
    fields = {name: getattr(second, name) if value in ("", None) else value for name, value in first}
    paying = first if first.pay_min or first.pay_max else second
    others = (*given.aliases, found.url, *found.aliases)
    return Posting(
        **fields
        | {name: getattr(paying, name) for name in _PAY}
        | {
            "url": given.url,
            "apply_url": given.apply_url or found.apply_url,
            # Systems often name a legal entity, which the person's filters would not know.
            "company": given.company or found.company,
            "aliases": [url for url in dict.fromkeys(others) if url and url != given.url],
            "trusted": given.trusted,
            "sought": given.sought,
            "excerpt": given.excerpt and fields["description"] == given.description,
        }
    )


def check_expiry(posting: Posting) -> None:
    # The last day may not be over yet where the employer is.
    if posting.expires and posting.expires < date.today() - timedelta(days=1):
        raise Gone(f"The posting expired on {posting.expires}.")
